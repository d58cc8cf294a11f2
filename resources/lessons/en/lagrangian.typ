#import "/kit/words.typ": *
#import "common.typ": lifted-hyperplane as hyperplane

#let title = [The Lagrangian: a price per constraint]
#let idea = [
  Give each constraint a price $lambda_i$, its *Lagrange multiplier*. The objective plus each price times its shortfall is the *Lagrangian* $L$.
  You choose the #hyperplane to make $L$ small; an opponent chooses $lambda$ to make it large.
  #if soft [With prices capped at $price$, a point inside the margin costs $price xi_i$.] else [Break a constraint, and $L$ goes to infinity.]
]
#let reasons = (
  [An inactive constraint makes its term negative, so the opponent wants $lambda_i = 0$.],
  [An active one makes it zero, whatever $lambda_i$ is.],
  if soft [A violated one makes it positive, so the opponent raises $lambda_i$ to the cap.] else [A
    violated one makes it positive, so the opponent raises $lambda_i$ for ever.],
  if soft [So the game is the primal problem again.] else [So the game is the primal problem again,
    and no point ends up inside the band.],
)
#let kinds = (slack: [inactive], tight: [active], violated: if soft [short] else [violated])
#let unbounded = [A constraint is violated: raising its $lambda$ raises $L$ without limit.]
#let question = [Play the opponent. For a point outside your band, which $lambda$ makes $L$ largest?]
#let answer = [Zero. Its bracket $1 - y_i f(bold(x)_i)$ is negative, so any larger $lambda$ lowers $L$.
  This is why most points end up with $lambda = 0$.]
#let asked = ()
