#import "/kit/words.typ": *

#let sheet(seed) = "SVM 연습 문제, 시드 " + seed
#let problems = [손으로 푸는 서포트 벡터 머신]
#let key = [정답과 풀이]
#let solution = [풀이]
#let name = [이름]
#let instructions = [먼저 격자에 점을 찍으세요. 답은 분수와 근호로 정확하게 쓰세요. 마진의 양 끝은 $f(x) = plus.minus 1$입니다.]
#let problem(n) = [문제 #n]
#let origin(level, number) = [레벨 #level, #number;번]

#let hard-margin = [주어진 점들의 하드 마진 SVM $f(x) = dotted(theta, x) + theta0$를 구하세요.]
#let soft-margin(price, stray) = [#price;일 때의 소프트 마진 SVM $f(x) = dotted(theta, x) + theta0$를 구하세요.
  $xi > 0$인 점은 #stray;번 하나뿐입니다.]
#let quadratic(kernel, features) = [커널이 #box(kernel), 즉 #box(features)일 때의 하드 마진 SVM
  $f(x) = dotted(theta, phi(x)) + theta0$를 구하세요. 서포트 벡터는 두 개입니다.]
#let questions(query) = (
  [서포트 벡터(support vector)를 모두 찾으세요.],
  [$theta$와 $theta0$를 구하세요.],
  [띠의 폭 $2\/norm(theta)$를 구하세요.],
  [$lambda_i$를 모두 구하세요.],
  [$x = query$에서 $f(x)$와 $hat(y)$의 값을 구하세요.],
)
#let your-curve = "점 위에 그린 내 결정 경계와 두 평면"

#let lift = [각 점을 특징 공간으로 옮깁니다.]
#let closest(points) = [이 공간에서 클래스가 다른 가장 가까운 두 점, *#points;번*이 서포트 벡터입니다.]
#let band(points) = [가장 넓은 띠를 떠받치는 *#points;번* 점이 서포트 벡터입니다.]
#let band-and-stray(points) = [$xi > 0$인 점과, 나머지 점 사이의 가장 넓은 띠를 떠받치는 세 점을 합한
  *#points;번* 점이 서포트 벡터입니다.]
#let idle(points) = [#points;번 점은 마진 위에 있지만 $lambda = 0$입니다.]
#let pair(plus, minus) = [$theta$는 $x^-$(#minus;번 점)에서 $x^+$(#plus;번 점)로 향하고, 그 사이에서 $f$는 2만큼 커집니다.]
#let equations = [마진 위의 점에서는 $dotted(theta, x_i) + theta0 = y_i$입니다.]
#let equal-pull = [두 $lambda$가 같아야 하므로 $theta = lambda d$입니다. 나머지는 모두 0입니다.]
#let stationarity = [서포트 벡터만 $lambda > 0$입니다. 정지 조건을 씁니다.]
#let at-limit(lambdas) = [$xi > 0$이므로 $lambdas = C$입니다.]
#let not-unique = [$lambda$는 유일하지 않습니다. $lambda >= 0$인 해와 그때의 서포트 벡터는 모두 정답입니다. 다른 해의 예:]
#let proof = [모든 점에서 $y_i f(x_i) >= 1$이고, 이 값이 1인 점에서만 $lambda_i > 0$입니다. KKT 조건이 성립하므로 최적해입니다.]
#let soft-proof = [모든 $lambda_i$가 0과 $C$ 사이에 있고, $y_i f(x_i) > 1$이면 0, 1보다 작으면 $C$입니다. KKT 조건이 성립하므로 최적해입니다.]
