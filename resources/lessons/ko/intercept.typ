#import "/kit/words.typ": *

#let title = [$theta0$ 되찾기]
#let idea = [
  쌍대 문제에서 $lambda$와 $theta$는 얻었지만 절편(intercept) $theta0$는 도중에 사라졌습니다. 마진 위의 서포트 벡터 $s$는
  점수가 정확히 $y_s$이므로, 여기서 $theta0$를 되찾을 수 있습니다. 하나를 클릭해 보세요.
  #if soft [$0 < lambda < price$인 점은 반드시 마진 위에 있습니다.]
]
#let reasons = (
  [마진 위에서는 제약 조건이 활성이므로 등호가 성립합니다.],
  [양변에 $y_s$를 곱합니다. $y_s$의 제곱은 1입니다.],
  [$theta = sum_i lambda_i y_i lifted(bold(x)_i)$를 대입하고 정리합니다.],
)
#let picked(point) = [#point;에서 구하면]
#let valid = [마진 위의 점이므로 이 값이 $theta0$입니다.]
#let invalid(n) = [#n;번 점은 마진 위에 있지 않으므로 이 값은 $theta0$가 아닙니다.]
#let every = [마진 위의 어느 점에서 구해도 같습니다]
#let no-point = [모든 $lambda$가 0 또는 $price$여서 마진 위에 있어야 하는 점이 없습니다. 제약 조건은 $theta0$의 범위만 정합니다.]
#let middle(value) = [이 범위의 값은 모두 최적입니다. 앱이 쓰는 값은 그 가운데인 #value;입니다.]
#let question = [띠 바깥의 점을 클릭해 보세요. 왜 다른 값이 나오나요?]
#let answer = [이 식은 $y_s f(bold(x)_s) = 1$을 가정합니다. 띠 바깥에서는 그 값이 1보다 크므로, 넘는 만큼 결과가 어긋납니다.]
#let asked = (
  ([프로그램은 $theta0$를 어떻게 구하나요?],
    [같은 방법을 씁니다. 반올림 오차를 줄이려고 마진 위의 모든 서포트 벡터에서 구해 평균을 내는 경우가 많습니다.]),
)
