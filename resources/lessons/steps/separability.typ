#import "/kit/all.typ": *
#let w = words-of("separability")

#let bridge = $norm(bold(p)^+ - bold(p)^-)$
#let formula = beside(
  $bold(p)^plus.minus = sum_(y_i = plus.minus 1) u_i lifted(bold(x)_i)$,
  ..if not soft { ($bridge = 2/norm(theta)$,) },
)
#let derivation = (
  $bold(p) = sum_(y_i = +1) u_i lifted(bold(x)_i) = sum_(y_i = -1) u_i lifted(bold(x)_i)$,
  $dotted(theta, bold(p)) + theta0 = sum_(y_i = +1) u_i f(bold(x)_i) >= 1$,
  $dotted(theta, bold(p)) + theta0 = sum_(y_i = -1) u_i f(bold(x)_i) <= -1$,
)

#let live(d) = {
  trouble
  for (side, name) in d.sides.zip(($bold(p)^+$, $bold(p)^-$)) {
    if kernel {
      flow($#name #eq(side.terms) #signed-sum(side, p => $#factor(p.weight) thin phi(bold(x)_#p.n)$, signed: false)$)
    } else { flow($#name #eq(side.terms) #vector-sum(side, signed: false) #eq(side) #column(side.end)$) }
  }
  left-out(d.sides.map(side => side.rest).sum())
  if not kernel { features-note }
  if "width" not in d { note(w.same) } else {
    if kernel {
      flow($bridge^2 = sum_(i, k) u_i u_k y_i y_k K(bold(x)_i, bold(x)_k) #eq(d.square) #num(d.square)$)
    }
    if soft {
      flow($bridge #eq(d.length) #num(d.length)$)
      note(w.capped(d.caps.map(hedged).join([, ])))
      if d.length.value == 0 { note(common.flat) }
    } else { flow($bridge = #width-of(d)$) }
  }
  if kernel { note(w.lifted-note) } else if dimension > 2 { note(w.projected) }
}
