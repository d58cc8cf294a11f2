#import "/kit/words.typ": *

#let title = [A few points hold it all up]
#let idea = [
  A *support vector* is a point with $lambda > 0$. The others add nothing to $theta$: hide them and
  nothing moves#if soft [, as long as some point pins $theta0$ down]. $lambda$ says how hard a point pushes. It is the rate at which the optimum would
  rise if that point demanded more room.
]
#let reasons = (
  [Let one point $s$ ask for a little more margin.],
  [Only one term of the Lagrangian changes.],
  [So, where $lambda$ is unique, the optimum rises at that rate.],
)
#let (optimum, width) = ("optimum", "width")
#let support(count, total) = [Support vectors: #count of #total points.]
#let alone = [Solved again from the support vectors alone]
#let select = [Select a point to see the boundary without it.]
#let without-one(n) = [Without point #n]
#let without-many(count) = [Without these #count points]
#let nothing-left = [A class would be empty, so there would be no boundary.]
#let unverified = [No verified answer was found for the points that remain.]
#let moves = [The score changes. The new boundary, if it is in view, is the dotted one.]
#let stays = [The boundary stays exactly where it is.]
#let rate(value) = [Asking $epsilon$ more of this point would raise the optimum by about $epsilon$ times #value.]
#let question = [Can you remove a support vector without moving the boundary?]
#let answer = [Yes, when others can take over its weight. Try two points in one place, or the four
  corners of a square from the Examples menu. There $lambda$ is not unique, though the line is.]
#let asked = (
  ([How many support vectors can there be?],
    [At least two, one of each class, and at most all the points. For a straight line and a hard
      margin in $d$ dimensions, $d + 1$ are always enough: three in the plane. A soft margin adds
      every point that is inside the band or misclassified.]),
)
