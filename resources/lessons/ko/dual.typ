#import "/kit/words.typ": *
#import "common.typ": how-to-drag

#let title = [쌍대 문제: $lambda$만 남는다]
#let idea = [
  이번에는 상대가 $lambda$를 먼저 정하고 내가 $L$을 최소화합니다. 제약 조건이 일차식인 볼록 문제여서 순서를 바꿔도 값은 같습니다.
  정지 조건을 $L$에 대입하면 $theta$와 $theta0$가 사라지고 *쌍대 문제*(dual problem)가 남습니다. 점은 *내적*(inner product)으로만 나타납니다.
  #if kernel [그 내적을 커널 $K$가 계산합니다.]
]
#let reasons = (
  [원문제는 $min_(theta, theta0) max_lambda L$입니다. 순서를 바꾼 $max_lambda min_(theta, theta0) L$도 값이 같습니다. $L$을 전개합니다.],
  [$sum_i lambda_i y_i = 0$이므로 $theta0$ 항이 사라집니다.],
  [남은 합은 정지 조건에 따라 바로 $theta$입니다.],
  [$dotted(theta, theta)$를 풀어 씁니다. 상대는 이 식을 최대화합니다.],
)
#let (dual, primal) = ("쌍대 문제", "원문제")
#let polynomial = [풀어 쓴 목적 함수]
#let only-support = [최적해에서 0이 되는 $lambda$는 뺐습니다.]
#let gram = [그람 행렬(Gram matrix): 모든 쌍의 $similar(bold(x)_i, bold(x)_k)$]
#let cvxopt = [cvxopt에 넘길 값]
#let cvxopt-form = [`solvers.qp`는 $mono(G) lambda <= mono(h)$, $mono(A) lambda = mono(b)$ 아래에서
  $1/2 dotted(lambda, mono(P)) lambda + dotted(mono(q), lambda)$를 최소화합니다. 그래서 부호가 뒤집히고,
  $mono(P)_(i k) = y_i y_k thin similar(bold(x)_i, bold(x)_k)$입니다.]
#let question = [고리가 없는 점을 띠 쪽으로 끌어 보세요. 그 점의 $lambda$는 언제 0보다 커지나요? #how-to-drag]
#let answer = [띠에 닿기 전에는 0입니다. 더 밀면 그 점이 띠를 떠받쳐야 하므로 $lambda$가 커지고, 다른 점의 $lambda$는 0으로 떨어지기도 합니다.]
#let asked = (
  ([왜 굳이 쌍대 문제를 푸나요?],
    [$lambda$를 보면 어느 점이 중요한지 알 수 있습니다. 또 내적만 있으면 되므로, 내적을 다른 유사도로 바꾸기만 하면 같은 문제에서 곡선 경계를 얻습니다. 뒤에서 다룹니다.]),
)
