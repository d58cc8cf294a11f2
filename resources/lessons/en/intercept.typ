#import "/kit/words.typ": *

#let title = [Getting $theta0$ back]
#let idea = [
  The dual gave us $lambda$, and with it $theta$, but the *intercept* $theta0$ dropped out on the way. A support
  vector $s$ on the margin brings it back, because we know its score: exactly $y_s$. Click one.
  #if soft [One with $0 < lambda < price$ is sure to be on the margin.]
]
#let reasons = (
  [On the margin, the constraint is active.],
  [Multiply by $y_s$, whose square is 1.],
  [Put in $theta = sum_i lambda_i y_i lifted(bold(x)_i)$ and rearrange.],
)
#let picked(point) = [From #point:]
#let valid = [It is on the margin, so this is $theta0$.]
#let invalid(n) = [Point #n is not on the margin, so this is not $theta0$.]
#let every = [The same from each one on the margin]
#let no-point = [Every $lambda$ is 0 or $price$, and no point has to be on the margin. The constraints only confine $theta0$:]
#let middle(value) = [All of these are optimal. The app takes the middle, #value.]
#let question = [Click a point outside the band. Why does the formula give something else?]
#let answer = [It assumes $y_s f(bold(x)_s) = 1$. Outside the band that is more than 1, and the result is off by the excess.]
#let asked = (
  ([How do programs get $theta0$?],
    [The same way. Many average over all the support vectors on the margin, to even out rounding errors.]),
)
