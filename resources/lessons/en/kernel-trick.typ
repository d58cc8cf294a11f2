#import "/kit/words.typ": *

#let title = [A flat plane, somewhere else]
#let idea = [
  The dual uses the points only through inner products. Swap in a *kernel* $K$, and the same solver
  finds a flat plane among the points $phi(bold(x))$, lifted by a *feature map* $phi$. #by-dimension(
    [Back on the number line, that plane can be several thresholds.],
    [Back on the canvas, that plane is a curve.],
    [Back among your #dimension features, that plane is a curved surface.],
  )
]
#let reasons = (
  [Square an inner product#if dimension == 1 [ plus 1], and multiply out.],
  [That is the inner product of these two vectors in
    #if dimension <= 2 [three] else [#calc.binom(dimension + 1, 2)] dimensions.],
  [So the dual for the lifted points needs only $K$. We never have to compute $phi$.],
  [Nor does prediction. Each support vector adds one bump, $lambda_i y_i K(bold(x)_i, bold(x))$.],
)
#let lifted = if dimension == 1 [With this kernel, $f$ is linear in $x_1$ and $x_1^2$, so lift each point to
  $(x_1, x_1^2)$. The solver's answer is a straight line there, and the boundary is where it cuts the parabola.
  Play to bring the points down.] else [The grey plane is the solver's answer among the points $phi(bold(x))$. Where it cuts the
  lifted sheet is the curve on the canvas. Play to bring it down.]
#let mapped = ([threshold], [straight line], [grey plane]).map(flat => [These are the points under your $phi$, each axis
  with its own scale. The #flat is $dotted(theta, phi(bold(x))) + theta0 = 0$, and the canvas shows the same boundary
  among the original points.])
#let graph = [Here the height is the score $f$, the sum of all the bumps and $theta0$, and the boundary is where
  it crosses 0. Select a support vector to see its bump alone.]
#let bump(n) = [The height is the bump of point #n alone: $lambda_#n y_#n K(bold(x)_#n, bold(x))$.]
#let floor = [The floor is the plane of the canvas, and each point's height comes from all #dimension features.]
#let sheets = (
  flat: [The sheet is flat, as this view measures across by the score.#if kernel [ Choose “Two features” to see it bend.]],
  slice: [The sheet is a slice in that plane, so the points need not lie on it.],
  missing: [Choose “Two features” to see a slice of the whole bump.],
)
#let two-points = [The kernel of two points. Select two to change them.]
#let question = [No line separates rings. Load this step's example and turn the view. Why can a plane?]
#let answer = [$x_1^2 + x_2^2$ is the squared distance from the centre. After the lift it is the sum
  of two coordinates, so a circle has become a flat cut.]
#let asked = (
  ([Which kernels are there?], [The polynomial kernel is $("gamma" dot bold(x)^top bold(z) + "coef0")^"degree"$.
    The RBF kernel is $exp(-"gamma" dot norm(bold(x) - bold(z))^2)$: a larger gamma makes narrower bumps.
    Its $phi$ has infinitely many dimensions, yet $K$ costs no more.]),
)
