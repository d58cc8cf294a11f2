#import "/kit/words.typ": *
#import "common.typ": hyperplane

#let title = [The margin as a true distance]
#let idea = [
  #if dimension == 1 [Draw a segment] else [Drop a perpendicular] from each point to the boundary. Its length is the *geometric margin*,
  counted as negative on the wrong side. Dividing by $norm(theta)$ cancels the scale, so the slider
  can no longer inflate it.
]
#let reasons = (
  [From $bold(x)_i$, go a distance $gamma_i$ along the unit normal to the foot $bold(x)'$. The label picks the direction.],
  [The foot is on the boundary, so its score is zero.],
  [Expand, with $dotted(theta, theta) = norm(theta)^2$.],
  [Solve for $gamma_i$. As $y_i = plus.minus 1$, dividing by it is multiplying by it.],
)
#let question = [Move the scale slider. Which numbers change, and which stay?]
#let answer = [The top and the bottom of each fraction both grow by $a$, so $gamma_i$ stays.
  Only moving the #hyperplane, or a point, changes a distance.]
#let asked = ()
