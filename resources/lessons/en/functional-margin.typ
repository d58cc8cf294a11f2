#import "/kit/words.typ": *
#import "common.typ": hyperplane

#let title = [Right or wrong, in one number]
#let idea = [
  Multiply a point's score by its label $y_i$, which is $+1$ or $-1$. This *functional margin* is positive when the point is on
  its own side and negative when it is not. The dashed planes are where the score is $plus.minus 1$.

  It has a flaw. Multiply $theta$ and $theta0$ by $a$ with the slider: the boundary stays where it
  is, yet every $tilde(gamma)_i$ is multiplied by $a$.
]
#let reasons = (
  [Scaling $theta$ and $theta0$ by $a > 0$ scales every functional margin.],
  [But the places with score zero are the same as before.],
)
#let question = [Take $a$ from 1 to 2. Has your #hyperplane become a better classifier?]
#let answer = [No. Every $tilde(gamma)_i$ doubles and the dashed $plus.minus 1$ planes close in,
  but no prediction changes. So making $tilde(gamma)$ large cannot be the goal.]
#let asked = (
  ([Why are the labels $plus.minus 1$, not 0 and 1?],
    [So that "positive for one class, negative for the other" becomes one condition: $y_i f(bold(x)_i) > 0$.]),
)
