#import "/kit/words.typ": *
#import "common.typ": how-to-drag

#let title = [예측: 서포트 벡터들의 투표]
#let idea = [
  새 점 $bold(x)$를 분류하려면 각 서포트 벡터와의 #if kernel [커널 값에] else [내적에] $lambda_i y_i$를 곱해 모두 더하고,
  $theta0$를 더합니다. 다른 점은 필요 없습니다. 별 모양의 질의점을 끌어 보세요. 연결선의 색은 그 서포트 벡터가 표를 던지는 클래스입니다.
  #how-to-drag
]
#let reasons = (
  [처음에 정의한 점수입니다.],
  [$theta = sum_i lambda_i y_i lifted(bold(x)_i)$를 대입합니다.],
  [$lambda_i = 0$인 항은 사라집니다.],
)
#let undefined(at) = [#at;에서는 수식의 값이 없어 예측할 수 없습니다. 질의점을 옮겨 보세요.]
#let chain = [강의 전체의 흐름]
#let links = (
  [띠의 폭을 잰다], [폭을 최대로 한다], [제약에 가격을 매긴다],
  [가격을 구한다], [서포트 벡터만 남긴다], [절편을 되찾는다],
)
#let question = [#if dimension > 2 [질의점의 모든 특성이 마진 위의 한 서포트 벡터와 같다고 해 봅시다.] else [질의점을 마진 위의 서포트 벡터에 겹쳐 보세요.]
  막대의 합은 얼마인가요?]
#let answer = [정확히 그 점의 레이블인 $+1$ 또는 $-1$입니다. 경계 위에서는 서로 상쇄되어 0이 됩니다.]
#let asked = ()
