#import "/kit/words.typ": *

// In the other notation, b is the intercept.
#let b = if request.notation == "w" { $c$.body } else { $b$.body }
#let title = [One constraint, one multiplier]
#let idea = [
  Start small: minimise $x^2$ with $x >= #b$. Replace the constraint
  with a price $lambda >= 0$, a *Lagrange multiplier*, for each unit that $x$ is below $#b$. $L$ is $x^2$ plus that charge,
  and $g$ is its lowest value. Slide $lambda$ until $g$ is highest: then $L$ is lowest at the answer.
]
#let reasons = (
  [$L$ has no constraint, so one derivative finds its lowest point, $x = lambda\/2$.],
  [For any allowed $x$ the charge is zero or negative. So $g$ never passes the optimum.],
  [For $#b >= 0$, the best price lifts $g$ to the optimum itself. For $#b < 0$ the best price is 0.],
  [On the left, any $x < #b$ costs without limit, so that is our problem. On the right is the top of $g$.
    Min and max may be swapped because the problem is convex and its constraints are linear, as the SVM's are.],
)
#let optimum = [optimum]
#let below(by) = [$g$ is #by below the optimum.]
#let touches(x) = [$g$ touches the optimum: at this price, $L$ is lowest at the answer, $x =$ #x.]
#let inactive = [$g$ touches the optimum. The answer $x = 0$ has room to spare: the constraint is inactive, and its price is 0.]
#let question = [Move $#b$ below 0. Which $lambda$ is best now?]
#let answer = [$lambda = 0$. The lowest point of $x^2$ is allowed anyway, so the constraint is inactive and needs no price.]
#let asked = (
  ([What has this to do with my points?],
    [Each point brings one constraint, so each gets a multiplier of its own. The next step adds them all up.]),
  ([Can min and max always be swapped?],
    [No. In general max–min is only a lower bound on min–max. They are equal when the objective is convex,
      the constraints are linear, and some choice meets them all.]),
)
