#import "/kit/words.typ": *
#import "common.typ": how-to-drag

#let title = [The primal: shortest $theta$ that fits]
#let idea = [
  The widest band has the shortest $theta$, so our objective is to make $half$ small. Each point adds one *constraint*: stay on
  your own side, outside the band. It is *active* if the point touches the band, and *inactive* if it has room to spare.
  #if soft [A point may fall short by a slack $xi_i$, at a price of $price$ a unit.]
  #if kernel [Here $f(bold(x)) = dotted(theta, phi(bold(x))) + theta0$.]
  This primal, or original, problem is a *convex quadratic programme*: a bowl with linear constraints, so a local
  optimum is the global one.
]
#let reasons = (
  [We want the largest $gamma$ that every point's distance reaches.],
  [The scale is free. Choose the one that makes the right side 1.],
  [Now $gamma$ is $1 \/ norm(theta)$, so maximise that.],
  [That is the same as minimising $norm(theta)$, or half its square.],
  ..if soft { ([Finally let each point fall short by $xi_i >= 0$, and charge for it.],) },
)
#let kinds = (active: [active], inactive: [inactive], short: [short], clash: [clash])
#let question = [Drag a point whose constraint is inactive toward the band. When does the objective start to rise? #how-to-drag]
#let answer = [When its constraint becomes active, at $y_i f(bold(x)_i) = 1$. Until then the old optimum
  still satisfies it.]
#let asked = (
  ([Where does $half$ come from?],
    [From the width $2 \/ norm(theta)$: a shorter $theta$ is a wider band. Squaring removes the root,
      and the $1\/2$ makes the gradient simply $theta$. #if soft [Under a hard margin neither] else [Neither] moves the optimum.]),
)
