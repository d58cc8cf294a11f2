#import "/kit/words.typ": *

#let title = [최적해의 네 가지 조건]
#let idea = [
  최적해는 반드시 *KKT 조건*(Karush–Kuhn–Tucker)을 만족합니다. 정지 조건, 원문제 실현 가능성(primal feasibility), 쌍대 실현 가능성(dual feasibility),
  상보적 여유 조건(complementary slackness)입니다. 볼록 문제이므로 역으로 넷을 만족하면 최적해입니다.
  *잔차*(residual)는 조건에서 어긋난 정도로, 조건이 성립하면 0입니다.
]
#let reasons = (
  [마지막 조건은 곱이 0이라는 뜻이므로 둘 중 하나는 0입니다. $lambda > 0$인 점은 마진 밖에 있을 수 없습니다.],
  [또 마진 밖의 점은 $lambda = 0$입니다.],
  [네 조건이 모두 성립하면 라그랑지안이 두 목적 함수와 같아집니다. 간극이 없으니 더 나은 해도 없습니다.],
)
#let meanings = (
  [$L$의 기울기가 0일 것.],
  if soft [모자란 만큼은 $xi$로 채울 것.] else [띠 안에 점이 없을 것.],
  if soft [가격은 0 이상 $price$ 이하일 것.] else [가격은 0 이상일 것.],
  [비활성인 조건의 가격은 0일 것.],
)
#let plot = if soft [최적해에서는 모든 점이 초록색 길 위에 있습니다] else [최적해에서는 모든 점이 축 위에 있습니다]
#let question = [#if soft [$lambda < price$인] 서포트 벡터는 마진 위에 있습니다. 그렇다면 마진 위의 점은 모두 서포트 벡터일까요?]
#let answer = [아닙니다. 곱하는 두 수가 모두 0일 수 있습니다. 이 단계의 예제를 불러와 보세요.
  점 $(0, -1)$은 띠에 닿아 있지만 띠를 떠받치지는 않아 $lambda = 0$입니다.]
#let asked = ()
