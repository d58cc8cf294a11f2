#import "/kit/words.typ": *
#import "common.typ": hyperplane

#let title = [A #hyperplane gives every place a score]
#let idea = [
  The *score* $f(bold(x))$ is zero on the *decision boundary*, positive on the side that the *normal vector* $theta$ points to,
  and negative on the other. Its sign is the prediction. The larger $abs(f)$, the farther from the
  #hyperplane, and the more confident.

  #by-dimension(
    [With one feature the boundary is a single value, a threshold. The purple one is yours. Shift it by the diamond.],
    [The purple line is yours. Shift it by the diamond and turn it by the round handle.],
    [With #dimension features the boundary is a #hyperplane, and the purple one is yours. A flat view
      draws it as a line: shift that by the diamond and turn it by the round handle.],
  )
]
#let reasons = (
  [Take any two points $bold(p)$ and $bold(q)$ on the boundary.],
  [Subtract. So $theta$ is perpendicular to every direction along the boundary.],
  [Walk a distance $r$ from the origin along $theta$ until the score is zero.],
).slice(if dimension == 1 { 2 } else { 0 })
#let query(at) = [The star is a query point, #at. Drag it.]
#let offset = "from the origin:"
#let correct(count, total) = [Points on the correct side: #count of #total.]
#let question = if dimension == 1 [Drag the query point away from your threshold. What does the score do?] else [Drag the query point parallel to your #hyperplane, then straight away from it. What does the score do?]
#let answer = [#if dimension > 1 [Along the #hyperplane it stays the same.] Along $theta$ it grows by $norm(theta)$ for each unit of distance.]
#let asked = (
  ([What is $dotted(theta, bold(x))$?], [The dot product of $theta$ and $bold(x)$: multiply them coordinate by coordinate, and add.]),
  ([Why is $bold(x)$ bold?], [Bold $bold(x)$ is a whole point, and $bold(x)_1$ is point 1. Plain $x_1$ is a point's first coordinate, or *feature*.]),
) + if dimension == 1 { () } else { (
  ([Why is $theta$ perpendicular to the boundary?],
    [A step $v$ changes the score by $dotted(theta, v)$. A step along the boundary changes nothing,
      so $dotted(theta, v) = 0$, which is what perpendicular means.]),
) }
