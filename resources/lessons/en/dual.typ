#import "/kit/words.typ": *
#import "common.typ": how-to-drag

#let title = [The dual: only $lambda$ is left]
#let idea = [
  Swap min and max, as a convex problem with linear constraints allows: fix $lambda$, and minimise $L$ first.
  That puts $theta = sum_i lambda_i y_i lifted(bold(x)_i)$ into it. Both $theta$ and $theta0$
  drop out, leaving the *dual problem*, where the points appear only as *inner products*#if kernel [, which the kernel $K$ supplies].
]
#let reasons = (
  [The primal is $min_(theta, theta0) max_lambda L$. Swapped, it is $max_lambda min_(theta, theta0) L$, with the same value. Multiply $L$ out.],
  [$sum_i lambda_i y_i = 0$, so the $theta0$ term goes.],
  [The remaining sum of points is $theta$ itself.],
  [Write out $dotted(theta, theta)$. The opponent maximises what is left.],
)
#let (dual, primal) = ("dual", "primal")
#let polynomial = [The objective, written out]
#let only-support = [With the $lambda$ that turn out to be zero left out.]
#let gram = [Gram matrix: $similar(bold(x)_i, bold(x)_k)$ for each pair]
#let cvxopt = [What to hand to cvxopt]
#let cvxopt-form = [`solvers.qp` minimises $1/2 dotted(lambda, mono(P)) lambda + dotted(mono(q), lambda)$
  with $mono(G) lambda <= mono(h)$ and $mono(A) lambda = mono(b)$, so the signs flip, and
  $mono(P)_(i k) = y_i y_k thin similar(bold(x)_i, bold(x)_k)$.]
#let question = [Drag a point without a ring toward the band. When does its $lambda$ stop being zero? #how-to-drag]
#let answer = [Not before it touches the band. Push on, and it has to hold the band back: its $lambda$
  rises, and another point's may fall to zero.]
#let asked = (
  ([Why bother with the dual?],
    [It names the points that matter, through $lambda$. And it needs only inner products, so replacing
      those with another measure of likeness gives curved boundaries from the same problem, as a later step shows.]),
)
