#import "/kit/words.typ": *

// What the boundary of a linear classifier is called. Each ends in a consonant, so takes the same particles.
#let hyperplane = ("기준점", "직선", "평면").at(dimension - 1, default: "초평면")
// The same in a step that follows a kernel into its feature space.
#let lifted-hyperplane = if kernel { "초평면" } else { hyperplane }
#let how-to-drag = if kernel and dimension > 2 [커널을 쓸 때는 ‘특성 두 개’ 보기에서 끌 수 있습니다.]
#let shortened(count) = [특성 #dimension;개 중 가운데 #count;개는 줄임표로 나타냈습니다.]
#let sides(plus, minus) = [이 문제에서 $y = +1$은 #plus, $y = -1$은 #minus;입니다.]
#let prices(listed) = [$C_i$는 $C$에 점 $i$가 속한 클래스의 가중치를 곱한 값입니다. #listed.]
#let combined-counts(d) = [클래스 #d.classes;개를 이진 문제 #d.problems;개로 풉니다. 점 #d.points;개 중 #d.correct;개를 맞게 분류하며,
  #d.support;개는 적어도 한 문제에서 서포트 벡터입니다.]
#let subject-to = "제약 조건"
#let left-out(count) = [#count;개는 생략했습니다. #if not printed [점을 선택하면 여기에 나타납니다.]]
#let others(count) = [나머지 #count;개]
#let rounded = [일부 수는 반올림한 값입니다.]
#let tie = [점수가 정확히 0이므로 경계 위에 있습니다. 이 앱은 이때 $-1$로 예측합니다.]
#let straight = [이 단계는 직접 #if dimension == 2 [그은] else [정한] #hyperplane;을 다루므로 커널을 쓰지 않습니다.]
#let flat = [여기서는 $theta = 0$입니다. 어느 방향으로도 전체 비용이 줄지 않아서, 모든 곳의 점수가 같고 경계가 없습니다.]
#let range(low, high) = [$theta0$를 고정하는 점이 없습니다. #low;부터 #high;까지 모두 최적이며, 그 가운데 값을 그렸습니다.]
#let not-unique = [여기서는 $lambda$가 유일하지 않습니다. 다른 값으로도 똑같은 경계가 나오며, 그중 가장 고르게 나눈 값을 표시했습니다.]
#let scaled-best = [커널을 쓰면 $theta$는 $phi(bold(x))$의 공간에 있어 끌 수 없습니다. 여기서는 최적의 $theta$에 배율 $a$를 곱한 것입니다.]
#let conditions = ([정지 조건], [원문제 실현 가능성], [쌍대 실현 가능성], [상보적 여유 조건])
#let residual = [잔차]
#let faults = (
  theta: n => [내 $theta$가 $sum_i lambda_i y_i lifted(bold(x)_i)$와 다릅니다.],
  balance: n => [두 클래스의 $lambda$ 합이 서로 다릅니다.],
  violated: n => [#n;번 점에서 $y f(bold(x)) < 1$입니다.],
  above-c: n => [#n;번 점에서 $lambda > price$입니다.],
  slack-with-lambda: n => [#n;번 점은 마진 밖에 있는데 $lambda$가 0이 아닙니다.],
  inside-below-c: n => [#n;번 점은 $y f(bold(x)) < 1$인데 $lambda$가 $price$가 아닙니다.],
)
