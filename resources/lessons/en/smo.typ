#import "/kit/words.typ": *

#let title = [SMO: two $lambda$ at a time]
#let idea = [
  Press *Take this step*, and watch the dual $D$ climb. One $lambda$ cannot move alone, as
  $sum_i lambda_i y_i$ must stay 0, but two can, along a diagonal. On it $D$ is a parabola.
  *Sequential minimal optimisation* (SMO) goes to its top, or as far as #allowed allows, and picks another pair.
]
#let reasons = (
  [A step of size $s$ leaves $sum_i lambda_i y_i$ as it was.],
  [Put the two new $lambda$ into $D$. Its gain is a parabola in $s$.],
  [The slope is the difference between the two points' errors. $theta0$ cancels.],
  [The curvature is their squared distance.],
  [This is the top. If a $lambda$ would leave the green box on the way, the step is *clipped* at the wall.],
)
#let optimum = [optimum]
#let (slope, curvature) = ([slope], [curvature])
#let steps(k) = [#k #if k == 1 [step] else [steps]]
#let picked(i, k) = [Next, the rule picks points #i and #k. Or select two yourself.]
#let chosen(i, k) = [Next is your pair, points #i and #k.]
#let clipped(name, bound) = [Clipped: #name can go no further than #bound.]
#let stuck = [This pair cannot raise $D$. Try another.]
#let done = [No pair can raise $D$ any more. This is the optimum.]
#let exhausted = [The lesson takes no more steps than this. A real solver would go on.]
#let question = [Select two points of the same class (Shift+click) before any step. Why can they not move?]
#let answer = [One $lambda$ must fall by as much as the other rises, and both are 0. Their diagonal meets the box only at its corner.]
#let asked = (
  ([How does the rule pick?],
    [Of the pairs with room to move uphill, it takes the one with the steepest slope $m$. When there is none, the KKT conditions hold.]),
  ([Does SMO reach the optimum exactly?],
    [Sometimes. More often it only comes ever closer, so programs stop once $m$ is small: here, below $10^(-9)$.]),
  ([Where does the boundary so far get its $theta0$?],
    [#if soft [It is the value that makes the slack cheapest] else [It is halfway between the two classes' innermost points]
      for the $theta$ so far. The steps do not need it.]),
)
