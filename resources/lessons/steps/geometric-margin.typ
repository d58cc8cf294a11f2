#import "/kit/all.typ": *
#let w = words-of("geometric-margin")

#let formula = beside($gamma_i = (y_i f(bold(x)_i))/norm(theta)$, $gamma = min_i gamma_i$)
#let derivation = (
  $bold(x)' = bold(x)_i - y_i gamma_i theta/norm(theta)$,
  $dotted(theta, (bold(x)_i - y_i gamma_i theta/norm(theta))) + theta0 = 0$,
  $f(bold(x)_i) - y_i gamma_i norm(theta) = 0$,
  $gamma_i = (y_i f(bold(x)_i))/norm(theta) = tilde(gamma)_i/norm(theta)$,
)

#let live(d) = {
  if dimension > 2 { norm-squared(d) } else {
    flow($norm(theta) #eq(d.theta) sqrt(#squares(d.theta)) #eq(d.theta, d.norm2) sqrt(#flat(d.norm2))$)
  }
  features-note
  beside(..d.rows.map(p => term(p, $gamma_#p.n #eq(p.functional, d.norm2)
    #over-norm(flat(p.functional), d) #eq(p.functional, d.norm2, p.geometric) #num(p.geometric)$)))
  left-out(d.rest)
  flow($gamma = min_i gamma_i #eq(d.least) #num(d.least)$)
  if kernel { note(common.straight) }
}
