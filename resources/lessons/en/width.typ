#import "/kit/words.typ": *
#import "common.typ": hyperplane

#let title = [How wide is the band?]
#let idea = [
  The band runs from the minus-plane, $f = -1$, to the plus-plane, $f = +1$. The scale is ours to
  choose, so we *normalise*: scale until the nearest point lies on one of the planes. Then a short
  $theta$ means a wide band. To measure its *width*, step across from $bold(x)^-$ to $bold(x)^+ = bold(x)^- + t theta$,
  where $t$ counts how many $theta$ it takes.
  #if dimension == 1 [With one feature, each of these planes is a single point.]
]
#let reasons = (
  [Start at any $bold(x)^-$ on the minus-plane. The shortest way across is along $theta$.],
  [Put that into $f$.],
  [We know both scores.],
  [The width is the length of the step $t theta$.],
)
#let width = "width"
#let normalised = [Normalised: the nearest point has $y_i f(bold(x)_i) = 1$.]
#let nearest(value) = [The nearest point has #value. Normalise to make it 1.]
#let not-separating = [Only a #hyperplane that separates the classes can be normalised.]
#let question = [#if dimension == 1 [Shift your threshold, and $bold(x)^-$ with it.] else [Slide $bold(x)^-$ along its plane.] What happens to $t$?]
#let answer = [Nothing. The planes #if dimension == 1 [move together] else [are parallel], and $t = 2 \/ dotted(theta, theta)$ does not mention $bold(x)^-$.]
#let asked = (
  ([Why $plus.minus 1$?],
    [It is a convention that fixes the scale. With $plus.minus 2$, both $theta$ and $theta0$ would
      double, the width would read $4 \/ norm(theta)$, and the picture would be the same.]),
  ([Margin or width?],
    [The margin, $1 \/ norm(theta)$, runs from the boundary to one plane. The width is twice that.
      A point on the plane of its class is said to be “on the margin”.]),
)
