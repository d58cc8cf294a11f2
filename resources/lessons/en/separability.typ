#import "/kit/words.typ": *
#import "common.typ": lifted-hyperplane as hyperplane

#let title = [When does a solution exist?]
#let idea = [
  #by-dimension(
    [Take the interval that each class spans], [Stretch a rubber band round each class],
    [Wrap each class tightly in all #dimension dimensions],
  ): that is its *convex hull*. The classes are *linearly separable*
  exactly when the hulls do not meet. Each end $bold(p)^plus.minus$ of the shortest bridge between them is a mix of one class's points,
  with weights $u_i >= 0$ that add up to 1.
  #if soft [A soft margin caps the weights, which shrinks the hulls, so that classes which overlap can have a bridge too.] else [The bridge is as long as the band is wide.]
]
#let reasons = (
  [Suppose $bold(p)$ is in both hulls: a mix of each class, with weights $u_i >= 0$ that add up to 1.],
  [The score of a mix is the mix of the scores, and each of these is at least $+1$.],
  [And each of these is at most $-1$. No $f$ can do both.],
)
#let same = [Both mixes give the same point, so no #hyperplane can put the classes on different sides.]
#let capped(caps) = [At this $C$, no weight may pass #caps#if weighted [, according to its class]. A lower $C$ shrinks the hulls further.]
#let lifted-note = [These are the hulls of the $phi(bold(x))$. The canvas shows those of the points themselves, which can overlap where these do not.]
#let projected = [The canvas shows projections of the hulls, which can overlap where the hulls do not.]
#let question = if soft [Lower $C$ as far as it goes. Where do the ends of the bridge go?] else [Drag a point toward the other class's hull. What happens to $norm(theta)$ just before they meet?]
#let answer = if soft [Toward the middle of each class, as ever more points must share the weight. The class with less weight in all
  shrinks to its mean.] else [The bridge shrinks to nothing, so $norm(theta) = 2\/"width"$ grows without limit.
  Once the hulls touch there is no solution; a soft margin or a kernel is the way on.]
#let asked = ()
