#import "/kit/words.typ": *

// What the boundary of a linear classifier is called.
#let hyperplane = ("threshold", "line", "plane").at(dimension - 1, default: "hyperplane")
// The same in a step that follows a kernel into its feature space.
#let lifted-hyperplane = if kernel { "hyperplane" } else { hyperplane }
#let how-to-drag = if kernel and dimension > 2 [Under a kernel, dragging needs the view “Two features”.]
#let shortened(count) = [The middle #count of the #dimension features are written as dots.]
#let sides(plus, minus) = [In this problem, $y = +1$ for #plus and $y = -1$ for #minus.]
#let prices(listed) = [$C_i$ is $C$ times the weight of point $i$'s class. #listed.]
#let combined-counts(d) = [#d.classes classes make #d.problems two-class #if d.problems == 1 [problem] else [problems].
  They classify #d.correct of your #d.points points correctly, and #d.support points are a support vector in at least one.]
#let subject-to = "subject to"
#let left-out(count) = [Not shown: #count more. #if not printed [Select a point to bring it in.]]
#let others(count) = [#count more]
#let rounded = [Some of these numbers are rounded.]
#let tie = [The score is exactly 0, on the boundary. This app then predicts $-1$.]
#let straight = [This step is about your own #if dimension == 2 [straight] #hyperplane, which does not use the kernel.]
#let flat = [Here $theta = 0$: no direction lowers the total cost, so every place gets the same
  score and there is no boundary.]
#let range(low, high) = [No point pins $theta0$ down. Any value from #low to #high is optimal,
  and the middle one is drawn.]
#let not-unique = [$lambda$ is not unique here: other values give the very same boundary.
  These are the most evenly shared.]
#let scaled-best = [Under a kernel, $theta$ lies among the $phi(bold(x))$ and cannot be dragged. Here it is the best one times the scale $a$.]
#let conditions = ([Stationarity], [Primal feasibility], [Dual feasibility], [Complementary slackness])
#let residual = [residual]
#let faults = (
  theta: n => [Your $theta$ is not $sum_i lambda_i y_i lifted(bold(x)_i)$.],
  balance: n => [The two classes' $lambda$ do not balance.],
  violated: n => [Point #n has $y f(bold(x)) < 1$.],
  above-c: n => [Point #n has $lambda > price$.],
  slack-with-lambda: n => [Point #n is outside the margin, but its $lambda$ is not 0.],
  inside-below-c: n => [Point #n has $y f(bold(x)) < 1$, but its $lambda$ is not $price$.],
)
