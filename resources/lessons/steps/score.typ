#import "/kit/all.typ": *
#let w = words-of("score")

#let formula = beside($f(bold(x)) = dotted(theta, bold(x)) + theta0$, $hat(y) = sign f(bold(x))$)
#let derivation = (
  $dotted(theta, bold(p)) + theta0 = 0, quad dotted(theta, bold(q)) + theta0 = 0$,
  $dotted(theta, (bold(p) - bold(q))) = 0$,
  $f(r theta/norm(theta)) = r norm(theta) + theta0 = 0 quad => quad r = -theta0/norm(theta)$,
).slice(if dimension == 1 { 2 } else { 0 })  // a point has no direction along it

#let live(d) = {
  flow($f(bold(x)) #eq(d.theta, d.theta0) #score-of(d)$)
  w.query($bold(x) #eq(d.query) #coordinates(d.query)$)
  let score = $f #eq(d.theta, d.theta0, d.query) #score-at(d, d.query)
    #eq(d.theta, d.theta0, d.query, d.score) #num(d.score)$
  let prediction = $hat(y) = #signum(d.score.value)$
  if dimension > 2 { flow(score); flow(prediction) } else { flow($#score quad => quad #prediction$) }
  features-note
  if d.score.value == 0 { note(common.tie) }
  flow($#w.offset quad #minus-sign theta0/norm(theta) #eq(d.minus-theta0, d.norm2)
    #over-norm(flat(d.minus-theta0), d) #eq(d.norm2, d.theta0, d.offset) #num(d.offset)$)
  if d.count > 0 { verdict(d.correct == d.count, w.correct(d.correct, d.count)) }
  if kernel { note(common.straight) }
}
