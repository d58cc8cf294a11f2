#import "/kit/words.typ": *
#import "common.typ": hyperplane

#let title = [맞고 틀림을 수 하나로]
#let idea = [
  점수에 레이블 $y_i = plus.minus 1$을 곱한 값이 *함수적 마진*(functional margin)입니다. 점이 자기 클래스 쪽에 있으면 양수, 반대쪽에 있으면 음수입니다.
  점선은 점수가 $plus.minus 1$인 곳입니다.

  그런데 약점이 있습니다. 슬라이더로 $theta$와 $theta0$에 $a$를 곱해 보세요. 경계는 그대로인데 모든 $tilde(gamma)_i$가 $a$배가 됩니다.
]
#let reasons = (
  [$theta$와 $theta0$에 양수 $a$를 곱하면 함수적 마진도 $a$배가 됩니다.],
  [하지만 점수가 0인 곳은 달라지지 않습니다.],
)
#let question = [$a$를 1에서 2로 올려 보세요. 내 #hyperplane;이 더 좋은 분류기가 되었나요?]
#let answer = [아닙니다. $tilde(gamma)_i$가 모두 두 배가 되고 점선으로 그린 $plus.minus 1$ 평면이 가까워질 뿐, 예측은 하나도 바뀌지 않습니다.
  그러므로 $tilde(gamma)$를 키우는 것은 목표가 될 수 없습니다.]
#let asked = (
  ([레이블은 왜 0과 1이 아니라 $plus.minus 1$인가요?],
    [“한 클래스는 양수, 다른 클래스는 음수”라는 조건을 $y_i f(bold(x)_i) > 0$ 하나로 쓸 수 있기 때문입니다.]),
)
