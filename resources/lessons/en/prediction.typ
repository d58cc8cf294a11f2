#import "/kit/words.typ": *
#import "common.typ": how-to-drag

#let title = [Prediction: the support vectors vote]
#let idea = [
  To classify a new point $bold(x)$, compare it with each support vector by
  #if kernel [the kernel] else [an inner product], weight that by $lambda_i y_i$, and add $theta0$.
  No other point is needed. Drag the star: each link takes the colour of the class that it votes for.
  #how-to-drag
]
#let reasons = (
  [This is the score that we began with.],
  [Put in $theta = sum_i lambda_i y_i lifted(bold(x)_i)$.],
  [Terms with $lambda_i = 0$ vanish.],
)
#let undefined(at) = [Your formula has no value at #at, so there is no prediction. Move the query point.]
#let chain = [The whole lecture]
#let links = (
  [Measure the band], [Make it widest], [Price the constraints],
  [Solve for the prices], [Keep the support vectors], [Recover the intercept],
)
#let question = [#if dimension > 2 [Suppose the query point has all the features of] else [Drag the query point onto]
  a support vector on the margin. What do the bars add up to?]
#let answer = [Exactly $+1$ or $-1$, that point's label. On the boundary they cancel to 0.]
#let asked = ()
