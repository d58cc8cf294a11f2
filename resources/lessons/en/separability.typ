#import "/kit/words.typ": *
#import "common.typ": hyperplane

#let title = [When does a solution exist?]
#let idea = [
  #by-dimension(
    [Take the interval that each class spans], [Stretch a rubber band round each class],
    [Wrap each class tightly in all #dimension dimensions],
  ): that is its *convex hull*. The classes are *linearly separable*
  exactly when the hulls do not meet. The shortest bridge between them is as long as the band is
  wide, and each end $bold(p)^plus.minus$ is a mix of one class's points, with weights $u_i >= 0$ that add up to 1.
]
#let reasons = (
  [Suppose $bold(p)$ is in both hulls: a mix of each class, with weights $u_i >= 0$ that add up to 1.],
  [The score of a mix is the mix of the scores, and each of these is at least $+1$.],
  [And each of these is at most $-1$. No $f$ can do both.],
)
#let same = [Both mixes give the same point, so no #hyperplane can put the classes on different sides.]
#let projected = [The canvas shows projections of the hulls, which can overlap where the hulls do not.]
#let question = [Drag a point toward the other class's hull. What happens to $norm(theta)$ just before they meet?]
#let answer = [The bridge shrinks to nothing, so $norm(theta) = 2\/"width"$ grows without limit.
  Once the hulls touch there is no solution; a soft margin or a kernel is the way on.]
#let asked = ()
