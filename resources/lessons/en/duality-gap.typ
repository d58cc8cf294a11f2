#import "/kit/words.typ": *
#import "common.typ": lifted-hyperplane as hyperplane

#let title = [Be the optimiser]
#let idea = [
  #if soft [Any #hyperplane] else [Any separating #hyperplane, normalised,] gives a primal value at or above the optimum.
  Any balanced $lambda$ give a dual value at or below it. The difference is the *duality gap*. Move #if not kernel [your #hyperplane
  and] the sliders, which stay balanced, until it closes.
  #if kernel [They set your #hyperplane too: $theta$ points along $sum_i lambda_i y_i phi(bold(x)_i)$, with the $theta0$ that suits it best.]
]
#let reasons = (
  if soft [With $0 <= lambda_i <= price$, no term of the sum in $L$ exceeds $price xi_i$.] else [If the #hyperplane
    meets every constraint, no term of the sum in $L$ is positive.],
  [The dual value is the least $L$ over all #hyperplane;s, so it is no more than $L$ for yours.],
  [The gap closes at the optimum. Setting the two sides equal gives a handy check.],
)
#let (optimum, gap) = ("optimum", "gap")
#let (lower, upper) = ([your $lambda$:], [your #hyperplane:])
#let no-upper = [No upper bound: your #hyperplane does not separate the classes.]
#let no-lower = [No lower bound: your $lambda$ are #if soft [above $price$ or] not balanced. Move a slider.]
#let no-ceiling = [With no separating #hyperplane, nothing caps the dual: the right $lambda$ raise it without limit.]
// The KKT conditions, before they have their names.
#let conditions = (
  [Your $lambda$ balance and build $theta$],
  if soft [$xi$ covers each shortfall] else [No point is inside the band],
  if soft [Each $lambda$ is from 0 to $price$] else [No $lambda$ is negative],
  if soft [Each $lambda$ suits its point's place] else [Outside the band, $lambda = 0$],
)
#let residual = [off by]
#let done = [The gap is closed. You have solved the SVM.]
#let question = [Can you push the lower marker past the upper one?]
#let answer = [Never. So when they meet, each proves that the other is optimal, with no solver needed.]
#let asked = ()
