#import "/kit/words.typ": *
#import "common.typ": lifted-hyperplane as hyperplane

#let title = [$theta$ is built from the points]
#let idea = [
  At the optimum, the derivatives of $L$ by $theta$ and $theta0$ are 0. This *stationarity* sets two tests. The points,
  scaled by $lambda_i y_i$ and laid head to tail, must end at $theta$. And both classes must have the
  same total $lambda$, as on a balance.
]
#let reasons = (
  [Multiply out the Lagrangian.],
  [The gradient of $1/2 dotted(theta, theta)$ is $theta$. Set the whole gradient to zero.],
  [$theta0$ appears in one term only.],
)
#let projected = [The arrows are projected on the plane of the #if printed [figure] else [canvas].
  The check below uses all #dimension features.]
#let matches(value) = [The arrows end at #value.]
#let misses(value) = [The arrows miss #value.]
#let misses-by(distance) = [The arrows miss $theta$ by #distance.]
#let lifted-note = [The arrows are projected on a plane that holds $theta$. The check uses the kernel, and so every direction.]
#let level(sum) = [Level: #sum]
#let tilted(sum) = [Tilted: #sum]
#let question = [Press “Try your own”. #if kernel [Set the scale to 1 and use] else [Use the best #hyperplane and] the best $lambda$, then double every $lambda$. Which test still passes?]
#let answer = [The balance. The arrows now end at $2 theta$, so they match only if you also double the scale.]
#let asked = (
  ([Where were the $lambda$ in the convex hulls?],
    [In the weights. #if soft [Under a hard margin, each] else [Each] end of the shortest bridge is its class's mean, weighted by $lambda$:
      $u_i$ is $lambda_i$ over that class's total.]),
  ([Why does scikit-learn's `dual_coef_` have negative entries?],
    [It stores $lambda_i y_i$, not $lambda_i$. The sign is the class; the $lambda$ are its absolute values.]),
)
