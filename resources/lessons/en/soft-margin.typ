#import "/kit/words.typ": *

#let title = [Mistakes at a price]
#let idea = [
  A *hard margin* allows no point in the band. A *soft margin* lets a point fall short of its plane by a *slack* $xi_i$, and charges $price$ for each
  unit. A small $C$ buys a wide band with many points in it. A large $C$ gives way to every outlier.
]
#let reasons = (
  [No point takes more slack than it needs. This is the *hinge loss*.],
  [Each constraint gets a multiplier: $lambda_i$ as before, and $mu_i >= 0$ for $xi_i >= 0$.],
  [$L$ must be flat in $xi_i$ too. That removes $xi$ and $mu$, and leaves the same dual as before.],
  [As $mu_i >= 0$, the only change is a cap: no point can push harder than $price$.],
)
#let hard = [The margin is hard now, so every $xi_i$ is 0. Click the chart to choose a $C$.]
#let path = [Each $lambda$ against $C$. #if not printed [Click or drag to set $C$.]]
#let hinge = [The hinge loss, with the points on it]
#let question = [Load this step's example, and drag $C$ from small to large. Why do the curves leave the diagonal?]
#let answer = [A point inside the margin pays the full price, $lambda = price$. As $C$ grows the band
  narrows. A point that reaches its plane leaves the diagonal, and drops to 0 once it is outside.
  If the classes are separable, the curves end flat at the hard margin's $lambda$.]
#let asked = (
  ([Is $xi$ a distance?], [It is measured in units of the score. The segment #if dimension == 2 [on the canvas] else [from the point to its plane] is
    $xi_i \/ norm(theta)$ long under the linear kernel. A point is on the wrong side when $xi_i > 1$.]),
)
