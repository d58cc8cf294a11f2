#import "/kit/words.typ": *
#import "common.typ": how-to-drag

#let title = [원문제: 가장 짧은 $theta$ 찾기]
#let idea = [
  $theta$가 가장 짧을 때 띠가 가장 넓으므로 $half$을 줄입니다. 점마다 “자기 클래스 쪽, 띠 바깥에 있을 것”이라는 제약 조건(constraint)이 하나씩 붙습니다.
  점이 띠에 닿으면 그 조건은 *활성*(active), 떨어져 있으면 *비활성*(inactive)입니다.
  #if soft [다만 단위당 비용 $price$를 내면 슬랙 $xi_i$만큼 모자라도 됩니다.]
  #if kernel [여기서 $f(bold(x)) = dotted(theta, phi(bold(x))) + theta0$입니다.]
  이 원문제(primal problem)는 목적 함수(objective)가 이차식, 제약 조건이 일차식인 *볼록 이차계획*(convex quadratic programming)이어서,
  국소 최적해가 곧 전역 최적해입니다.
]
#let reasons = (
  [모든 점의 거리가 $gamma$ 이상이 되는, 가장 큰 $gamma$를 찾습니다.],
  [배율은 자유이므로, 우변이 1이 되도록 정합니다.],
  [이제 $gamma = 1 \/ norm(theta)$이므로 이것을 최대화합니다.],
  [이는 $norm(theta)$를, 또는 그 제곱의 절반을 최소화하는 것과 같습니다.],
  ..if soft { ([끝으로 각 점이 $xi_i >= 0$만큼 모자라는 것을 허용하고 비용을 매깁니다.],) },
)
#let kinds = (active: [활성], inactive: [비활성], short: [부족], clash: [충돌])
#let question = [제약 조건이 비활성인 점을 띠 쪽으로 끌어 보세요. 목적 함수는 언제부터 커지나요? #how-to-drag]
#let answer = [$y_i f(bold(x)_i) = 1$이 되어 조건이 활성이 되는 순간부터입니다. 그 전까지는 원래의 최적해가 그 조건을 그대로 만족합니다.]
#let asked = (
  ([$half$은 어디서 나왔나요?],
    [폭 $2 \/ norm(theta)$에서 나왔습니다. $theta$가 짧을수록 띠가 넓습니다. 제곱하면 근호가 없어지고, $1\/2$을 곱하면 기울기가 그냥 $theta$가 됩니다.
      #if soft [하드 마진에서는] 어느 쪽도 최적해를 바꾸지 않습니다.]),
)
