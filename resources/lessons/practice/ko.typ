#import "/kit/words.typ": *

#let sheet(seed) = "SVM 연습 문제" + if seed != none { ", 시드 " + seed }
#let problems = [손으로 푸는 서포트 벡터 머신]
#let key = [정답과 풀이]
#let solution = [풀이]
#let name = [이름]
#let instructions = [먼저 격자에 점을 찍으세요. 답은 분수와 근호로 정확하게 쓰세요. 띠의 양 가장자리는 $f(bold(x)) = plus.minus 1$입니다.]
#let problem(n) = [문제 #n]
#let variant(n) = [변형 #n]
#let new-point = [새 점]
#let support-vectors = [서포트 벡터]
#let their-lambdas = [각각의 $lambda$]
#let width = [폭]
#let range-of(low, high) = [#low 이상 #high 이하]
#let intercept-only = [$theta0$를 구하세요.]
#let origin(level, number) = [레벨 #level, #number;번]

#let hard-margin = [주어진 점들의 하드 마진 SVM $f(bold(x)) = dotted(theta, bold(x)) + theta0$를 구하세요.]
#let soft-margin(price, stray) = [#price;일 때의 소프트 마진 SVM $f(bold(x)) = dotted(theta, bold(x)) + theta0$를 구하세요.
  $xi > 0$인 점은 #stray;번 하나뿐입니다.]
#let quadratic(kernel, features) = [커널이 #box(kernel), 즉 #box(features)일 때의 하드 마진 SVM
  $f(bold(x)) = dotted(theta, phi(bold(x))) + theta0$를 구하세요. 서포트 벡터는 두 개입니다.]
#let questions(query) = (
  [서포트 벡터(support vector)를 모두 찾으세요.],
  [$theta$와 $theta0$를 구하세요.],
  [띠의 폭 $2\/norm(theta)$를 구하세요.],
  [$lambda_i$를 모두 구하세요.],
  [$bold(x) = query$에서 $f(bold(x))$와 $hat(y)$의 값을 구하세요.],
)
#let your-curve = "점 위에 그린 내 결정 경계와 두 평면"

#let support(points) = [서포트 벡터는 *#points;번* 점입니다.]
#let idle(points) = [#points;번 점은 마진 위에 있지만 $lambda = 0$입니다.]
#let not-unique = [$lambda$는 유일하지 않습니다. 아래 풀이의 범위에 드는 해와 그때의 서포트 벡터는 모두 정답입니다.]
