#import "/kit/words.typ": *

#let title = [A line gives every place a score]
#let idea = [
  The score $f(x)$ is zero on the *decision boundary*, positive on the side that $theta$ points to,
  and negative on the other. Its sign is the prediction. The larger $abs(f)$, the farther from the
  line, and the more confident.

  The purple line is yours. Shift it by the diamond and turn it by the round handle.
]
#let reasons = (
  [Take any two points $p$ and $q$ on the boundary.],
  [Subtract. So $theta$ is perpendicular to every direction along the boundary.],
  [Walk a distance $r$ from the origin along $theta$ until the score is zero.],
)
#let query(at) = [The star is a query point, #at. Drag it.]
#let offset = "from the origin:"
#let correct(count, total) = [Points on the correct side: #count of #total.]
#let question = [Drag the query point parallel to your line, then straight away from it. What does the score do?]
#let answer = [Along the line it stays the same. Along $theta$ it grows by $norm(theta)$ for each unit of distance.]
#let asked = (
  ([Why is $theta$ perpendicular to the boundary?],
    [A step $v$ changes the score by $dotted(theta, v)$. A step along the boundary changes nothing,
      so $dotted(theta, v) = 0$, which is what perpendicular means.]),
)
