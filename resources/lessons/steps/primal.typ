#import "/kit/all.typ": *
#let w = words-of("primal")

#let bound(i) = if soft { $1 - xi_#i$ } else { $1$ }
#let formula = beside(
  $min_(theta, theta0 #if soft { $, xi$ }) objective$,
  $#common.subject-to quad y_i f(bold(x)_i) >= #bound($i$) #if soft { $, thick xi_i >= 0$ }$,
)
#let derivation = (
  $max gamma quad #common.subject-to quad (y_i f(bold(x)_i))/norm(theta) >= gamma$,
  $norm(theta) = 1/gamma quad => quad y_i f(bold(x)_i) >= 1$,
  $max 1/norm(theta) quad #common.subject-to quad y_i f(bold(x)_i) >= 1$,
  $min half quad #common.subject-to quad y_i f(bold(x)_i) >= 1$,
  ..if soft { ($min objective, quad y_i f(bold(x)_i) >= 1 - xi_i$,) },
)

#let constraint(p, digits) = {
  let side = if kernel {
    $#if p.y < 0 { minus-sign } f#if dimension > 2 { $(bold(x)_#p.n)$ } else { tuple(p.x) }$
  } else { linear-form(p.signed, theta, theta0) }
  let kind = text(size: 13pt, if p.kind != none { w.kinds.at(p.kind) })
  spot(points(p.id), width: 100%, outset: (x: 2pt), inset: (y: if dimension > 3 { 8pt } else { 4pt }), rows(
    (8pt * digits, 1fr, auto, 52pt),
    text(size: 12pt, fill: muted, str(p.n)),
    // As two formulas, a long constraint breaks before its ≥.
    text(fill: colour-of(p.y), if dimension > 2 { [$#side$ $>= #bound(p.n)$] } else { $#side >= #bound(p.n)$ }),
    text(size: 13pt, if p.kind == "short" { $xi_#p.n #eq(p.xi) #flat(p.xi)$ } else if "margin" in p {
      $#hedged(p.margin) #if p.kind == "active" { $=$ } else { $>$ } 1$
    }),
    if p.kind == "inactive" { text(fill: muted, kind) } else { strong(kind) },
  ))
}

#let live(d) = {
  trouble
  let digits = calc.max(3, ..d.rows.map(p => str(p.n).len()))
  stack(..d.rows.map(p => constraint(p, digits)))
  left-out(d.rest)
  if not kernel { features-note }
  if not (kernel and dimension > 2) and not is-exact(d.rows.map(p => p.x)) { note(common.rounded) }
  if "primal" in d {
    if d.theta != none {
      beside($theta #eq(d.theta) #column(d.theta)$, $theta0 #eq(d.theta0) #num(d.theta0)$)
      if dimension > 2 { norm-squared(d) }
    }
    flow($objective #eq(d.theta, d.norm2, d.charges) #primal-numbers(d)
      #eq(d.theta, d.norm2, d.charges, d.primal) #num(d.primal)$)
  }
}
