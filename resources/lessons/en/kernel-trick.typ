#import "/kit/words.typ": *

#let title = [A flat plane, somewhere else]
#let idea = [
  The dual uses the points only through inner products. Swap in a *kernel* $K$, and the same solver
  finds a flat plane among the lifted points $phi(x)$. Back on the canvas, that plane is a curve.
]
#let reasons = (
  [Square an inner product, and multiply out.],
  [That is the inner product of these two vectors in three dimensions.],
  [So the dual for the lifted points needs only $K$. We never have to compute $phi$.],
  [Nor does prediction. Each support vector adds one bump, $lambda_i y_i K(x_i, x)$.],
)
#let lifted = [The grey plane is the solver's answer among the points $phi(x)$. Where it cuts the
  lifted sheet is the curve on the canvas. Play to bring it down.]
#let graph = [Here the height is the score $f$, the sum of all the bumps and $theta0$, and the boundary is where
  it crosses 0. Select a support vector to see its bump alone.]
#let bump(n) = [The height is the bump of point #n alone: $lambda_#n y_#n K(x_#n, x)$.]
#let two-points = [The kernel of two points. Select two to change them.]
#let question = [No line separates rings. Load this step's example and turn the view. Why can a plane?]
#let answer = [$x_1^2 + x_2^2$ is the squared distance from the centre. After the lift it is the sum
  of two coordinates, so a circle has become a flat cut.]
#let asked = (
  ([Which kernels are there?], [The polynomial kernel is $("gamma" dot x^top z + "coef0")^"degree"$.
    The RBF kernel is $exp(-"gamma" dot norm(x - z)^2)$: a larger gamma makes narrower bumps.
    Its $phi$ has infinitely many dimensions, yet $K$ costs no more.]),
)
