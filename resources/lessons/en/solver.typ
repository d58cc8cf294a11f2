#import "/kit/words.typ": *

#let title = [Watch the solver work]
#let idea = [
  Start with every $lambda = 0$. Find the point that breaks the KKT conditions most, and move its
  $lambda$ until it is content or some $lambda$ meets a bound. Each such *pivot* climbs the dual,
  or leaves it level if a bound is in the way at once.
]
#let slope = "slope"
#let reasons = (
  [Raise $lambda_i$, and let the points on the margin adjust so as to stay there. $D$ has this slope.],
  [So a point short of its plane should push harder.],
  [And a point that is clear of its plane should let go.],
  [When no point wants to move, the KKT conditions hold, and the gap is closed.],
)
#let optimum = [optimum]
#let pivots = [pivots]
#let start = [Every $lambda$ is 0, so $theta = 0$ and there is no boundary yet.]
#let short(n, margin) = [Point #n had #margin, short of 1, so the solver tries to raise its $lambda$.]
#let clear(n, margin) = [Point #n had #margin with $lambda > 0$, so the solver tries to lower its $lambda$.]
#let freed = [It is now on the margin, and is held there.]
#let bounded(name, bound) = [But #name can go no further than #bound, and that point is let go.]
#let table = [The table still shows the final answer.]
#let done(k) = [After #k #if k == 1 [pivot] else [pivots], no point breaks the KKT conditions. This is the optimum.]
#let question = [Press Play. Does a point that has become a support vector always stay one?]
#let answer = [No. A later point can take over its work, and its $lambda$ returns to 0. The dual
  objective still never falls.]
#let asked = (
  ([Does it start from 0 every time I drag?], [No. It starts from the last answer, and then a few
    pivots are usually enough. For a large problem, SMO, the next step's method, or cvxopt gives it a first guess.]),
)
