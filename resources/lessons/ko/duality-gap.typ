#import "/kit/words.typ": *
#import "common.typ": lifted-hyperplane as hyperplane

#let title = [직접 최적화해 보기]
#let idea = [
  #if soft [아무 #hyperplane;이나 고르면] else [두 클래스를 가르는 #hyperplane;을 정규화하면] 최적값의 상한을, 균형 잡힌 $lambda$를 고르면 하한을 얻습니다.
  그 차이가 *쌍대 간극*(duality gap)입니다. #if not kernel [#hyperplane;과] 슬라이더를 움직여 간극을 없애 보세요. 균형은 자동으로 맞춰집니다.
  #if kernel [내 #hyperplane;도 슬라이더로 정해집니다. $theta$는 $sum_i lambda_i y_i phi(bold(x)_i)$ 방향이고, $theta0$는 거기에 가장 알맞은 값입니다.]
]
#let reasons = (
  if soft [$0 <= lambda_i <= price$이면 $L$에서 합의 각 항은 $price xi_i$를 넘지 않습니다.] else [#hyperplane;이 모든 제약 조건을 만족하면 $L$에서 합의 어느 항도 양수가 아닙니다.],
  [쌍대 문제의 값은 모든 #hyperplane;에 대한 $L$의 최솟값이므로, 내 #hyperplane;에서의 $L$보다 크지 않습니다.],
  [최적해에서는 간극이 0입니다. 양변을 같다고 놓으면 검산에 편한 식이 나옵니다.],
)
#let (optimum, gap) = ("최적값", "간극")
#let (lower, upper) = ([내 $lambda$:], [내 #hyperplane;:])
#let no-upper = [상한이 없습니다. 내 #hyperplane;이 두 클래스를 분리하지 못합니다.]
#let no-lower = [하한이 없습니다. 내 $lambda$가 #if soft [$price$를 넘거나] 균형이 맞지 않습니다. 슬라이더를 움직여 보세요.]
#let no-ceiling = [분리하는 #hyperplane;이 없으면 쌍대 문제에 상한도 없습니다. $lambda$를 잘 고르면 값이 한없이 커집니다.]
// The KKT conditions, before they have their names.
#let conditions = (
  [$lambda$가 균형을 이루고 $theta$를 만든다],
  if soft [모자란 만큼을 $xi$가 채운다] else [띠 안에 점이 없다],
  if soft [$lambda$가 0 이상 $price$ 이하이다] else [음수인 $lambda$가 없다],
  if soft [$lambda$가 점의 위치에 맞는다] else [띠 바깥에서는 $lambda = 0$이다],
)
#let residual = [어긋남]
#let done = [간극이 0입니다. SVM을 직접 풀었습니다.]
#let question = [내 $lambda$의 값(하한)이 상한을 넘게 할 수 있나요?]
#let answer = [할 수 없습니다. 그래서 둘이 만나면 그것만으로 둘 다 최적임이 증명됩니다.]
#let asked = ()
