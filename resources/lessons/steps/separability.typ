#import "/kit/all.typ": *
#let w = words-of("separability")

#let formula = beside(
  $bold(p)^plus.minus = sum_(y_i = plus.minus 1) u_i lifted(bold(x)_i)$,
  $norm(bold(p)^+ - bold(p)^-) = 2/norm(theta)$,
)
#let derivation = (
  $bold(p) = sum_(y_i = +1) u_i lifted(bold(x)_i) = sum_(y_i = -1) u_i lifted(bold(x)_i)$,
  $dotted(theta, bold(p)) + theta0 = sum_(y_i = +1) u_i f(bold(x)_i) >= 1$,
  $dotted(theta, bold(p)) + theta0 = sum_(y_i = -1) u_i f(bold(x)_i) <= -1$,
)

#let live(d) = {
  trouble
  for (side, name) in d.sides.zip(($bold(p)^+$, $bold(p)^-$)) {
    flow($#name #eq(side.terms) #vector-sum(side, signed: false) #eq(side) #column(side.end)$)
  }
  left-out(d.sides.map(side => side.rest).sum())
  features-note
  if "width" in d { flow($norm(bold(p)^+ - bold(p)^-) = #width-of(d)$) } else { note(w.same) }
  if dimension > 2 { note(w.projected) }
}
