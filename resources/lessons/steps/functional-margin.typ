#import "/kit/all.typ": *
#let w = words-of("functional-margin")

#let formula = flow($tilde(gamma)_i = y_i f(bold(x)_i) = y_i (dotted(theta, bold(x)_i) + theta0)$)
#let derivation = (
  $y_i (a dotted(theta, bold(x)_i) + a theta0) = a tilde(gamma)_i$,
  $a f(bold(x)) = 0 quad <=> quad f(bold(x)) = 0$,
)

#let live(d) = {
  flow($f(bold(x)) #eq(d.theta, d.theta0) #score-of(d)$)
  for p in d.rows {
    flow(to: left, $#term(p, $tilde(gamma)_#p.n$) #eq(d.theta, d.theta0, p.x) (#signum(p.y))
      (#score-at(d, p.x)) #eq(d.theta, d.theta0, p.x, p.functional) #term(p, num(p.functional))$)
  }
  left-out(d.rest)
  features-note
  if kernel { note(common.straight) }
}
