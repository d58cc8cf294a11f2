#import "/kit/words.typ": *
#import "common.typ": hyperplane

#let title = [띠의 폭은 얼마일까?]
#let idea = [
  띠는 두 평면 minus-plane($f = -1$)과 plus-plane($f = +1$) 사이입니다. 배율은 마음대로 정할 수 있으므로, 가장 가까운 점이 두 평면 중 하나에
  놓이도록 *정규화*(normalise)합니다. 그러면 $theta$가 짧을수록 띠가 넓습니다.
  *폭*(width)은 $bold(x)^-$에서 $theta$의 $t$배만큼 가서 맞은편 $bold(x)^+ = bold(x)^- + t theta$에 닿는 거리입니다.
  #if dimension == 1 [특성이 하나이면 두 평면은 각각 점 하나입니다.]
]
#let reasons = (
  [minus-plane 위의 한 점 $bold(x)^-$에서 출발합니다. 가장 짧게 건너는 방향은 $theta$입니다.],
  [이것을 $f$에 대입합니다.],
  [두 점수는 이미 알고 있습니다.],
  [폭은 이동한 벡터 $t theta$의 길이입니다.],
)
#let width = "폭"
#let normalised = [정규화되었습니다. 가장 가까운 점에서 $y_i f(bold(x)_i) = 1$입니다.]
#let nearest(value) = [가장 가까운 점에서 #value;입니다. 정규화하면 1이 됩니다.]
#let not-separating = [두 클래스를 분리하는 #hyperplane;만 정규화할 수 있습니다.]
#let question = [#if dimension == 1 [내 기준점을 옮겨 $bold(x)^-$를 움직여 보세요.] else [minus-plane을 따라 $bold(x)^-$를 끌어 보세요.] $t$는 어떻게 되나요?]
#let answer = [그대로입니다. 두 평면은 #if dimension == 1 [함께 움직이고] else [평행하고], $t = 2 \/ dotted(theta, theta)$에는 $bold(x)^-$가 들어 있지 않습니다.]
#let asked = (
  ([왜 하필 $plus.minus 1$인가요?],
    [배율을 고정하기 위한 약속입니다. $plus.minus 2$로 정하면 $theta$와 $theta0$가 두 배가 되고 폭의 식이 $4 \/ norm(theta)$가 될 뿐,
      그림은 똑같습니다.]),
  ([마진과 폭은 어떻게 다른가요?],
    [마진 $1 \/ norm(theta)$은 경계에서 한쪽 평면까지의 거리이고, 폭은 그 두 배입니다.
      점이 두 평면 중 하나에 놓이면 ‘마진 위’, 그 사이에 있으면 ‘마진 안’이라고 합니다.]),
)
