#import "/kit/words.typ": *

#let title = [Four checks for an optimum]
#let idea = [
  Every optimum passes the *KKT conditions*, named after Karush, Kuhn and Tucker. As this problem is convex,
  whatever passes them is an optimum. A condition's *residual* is how far it is from holding: 0 if it holds.
]
#let reasons = (
  [The last condition makes a product zero, so one factor is zero. A point with weight is not outside the margin.],
  [And a point outside the margin has no weight.],
  [With all four, the Lagrangian equals both objectives. No gap is left, so nothing is better.],
)
#let meanings = (
  [$L$ must be flat.],
  if soft [$xi$ covers any shortfall.] else [No point may enter the band.],
  if soft [Prices run from 0 to $price$.] else [No price may be negative.],
  [An inactive constraint has no price.],
)
#let plot = if soft [At the optimum, every point is on the green path] else [At the optimum, every point is on an axis]
#let question = [A support vector #if soft [with $lambda < price$] is on the margin. Is every point on the margin a support vector?]
#let answer = [No: both factors can be zero. Load this step's example. The point $(0, -1)$ touches
  the band, but holds nothing up, and has $lambda = 0$.]
#let asked = ()
