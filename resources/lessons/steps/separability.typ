#import "/kit/all.typ": *
#let w = words-of("separability")

#let formula = beside(
  $p^plus.minus = (sum_(y_i = plus.minus 1) lambda_i lifted(x_i))/(sum_(y_i = plus.minus 1) lambda_i)$,
  $norm(p^+ - p^-) = 2/norm(theta)$,
)
#let derivation = (
  $p = sum_(y_i = +1) u_i lifted(x_i) = sum_(y_i = -1) u_i lifted(x_i)$,
  $dotted(theta, p) + theta0 = sum_(y_i = +1) u_i f(x_i) >= 1$,
  $dotted(theta, p) + theta0 = sum_(y_i = -1) u_i f(x_i) <= -1$,
)

#let live(d) = {
  trouble
  for (side, name) in d.sides.zip(($p^+$, $p^-$)) {
    flow($#name #eq(side.terms) #vector-sum(side, signed: false) #eq(side) #column(side.end)$)
  }
  left-out(d.sides.map(side => side.rest).sum())
  features-note
  if "width" in d { flow($norm(p^+ - p^-) = #width-of(d)$) } else { note(w.same) }
  if dimension > 2 { note(w.projected) }
}
