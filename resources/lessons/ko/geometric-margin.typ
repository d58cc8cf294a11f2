#import "/kit/words.typ": *
#import "common.typ": hyperplane

#let title = [실제 거리로 잰 마진]
#let idea = [
  각 점에서 #if dimension == 1 [경계까지 선분을 긋습니다.] else [경계에 수선을 내립니다.] 그 길이가 *기하학적 마진*(geometric margin)이며, 틀린 쪽에 있으면 음수로 칩니다.
  $norm(theta)$로 나누면 배율이 약분되므로, 슬라이더로는 더 이상 부풀릴 수 없습니다.
]
#let reasons = (
  [$bold(x)_i$에서 단위 법선 벡터를 따라 $gamma_i$만큼 가면 수선의 발 $bold(x)'$에 닿습니다. 방향은 레이블이 정합니다.],
  [수선의 발은 경계 위에 있으므로 점수가 0입니다.],
  [$dotted(theta, theta) = norm(theta)^2$을 써서 전개합니다.],
  [$gamma_i$에 대해 풉니다. $y_i = plus.minus 1$이므로 나누는 것과 곱하는 것이 같습니다.],
)
#let question = [배율 슬라이더를 움직여 보세요. 어떤 수가 변하고 어떤 수가 그대로인가요?]
#let answer = [분자와 분모가 똑같이 $a$배가 되므로 $gamma_i$는 그대로입니다. 거리는 #hyperplane;이나 점을 옮겨야만 변합니다.]
#let asked = ()
