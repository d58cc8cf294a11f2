#import "/kit/all.typ": *
#let w = words-of("duality-gap")

#let lower = $sum_i lambda_i - 1/2 norm(sum_i lambda_i y_i lifted(bold(x)_i), size: #70%)^2$
#let formula = flow($lower <= #w.optimum <= objective$)
#let derivation = (
  $L(theta, theta0, lambda) <= objective$,
  $lower <= L(theta, theta0, lambda)$,
  if soft { $sum_i lambda_i = norm(theta)^2 + penalty$ } else {
    $sum_i lambda_i - half = half quad => quad sum_i lambda_i = norm(theta)^2$
  },
)

// Two markers that close on the optimum. Far values are drawn nearer, so that both stay in view.
#let markers(d, width) = box(width: width, height: 58pt, {
  let (middle, level) = (width / 2, 29pt)
  let room = if dimension in (2, 3) { 64pt } else { 88pt }  // for half of a marker's label
  let x(v) = {
    let off = (v.value - d.best.value) / d.best.value
    middle + (middle - room) * off / (calc.abs(off) + 0.6)
  }
  set text(size: 12pt)
  segment((0pt, level), (width, level), 1pt + rule)
  if d.gap != none { segment((x(d.lower), level), (x(d.upper), level), 4pt + wash(bad, 45%)) }
  segment((middle, level - 7pt), (middle, level + 7pt), 1.5pt + ink)
  for (v, name, side) in ((d.lower, w.lower, 1), (d.upper, w.upper, -1)) {
    if v == none { continue }
    put(x(v), level + side * 7pt, text(fill: mine, if side > 0 [▲] else [▼]))
    put(x(v), level + side * 21pt, [#name #hedged(v)])
  }
})

#let live(d) = {
  let said = ((w.lower, d.lower), (w.upper, d.upper)).filter(((_, v)) => v != none)
  let bounds = said.map(((name, v)) => [#name #hedged(v)]).join(h(1.6em))
  if d.best == none { trouble; block(bounds) } else { drawn(bounds, width => markers(d, width)) }
  if request.outcome == "inseparable" { note(w.no-ceiling) }
  if d.upper == none { block(verdict(false, w.no-upper)) }
  if d.lower == none { block(verdict(false, w.no-lower)) }
  set text(size: 13pt)
  beside(
    ..if d.gap != none { ($#w.gap #eq(d.gap) #flat(d.gap)$,) },
    ..if d.best != none { ($#w.optimum #eq(d.best) #flat(d.best)$,) },
    $inline(sum_i) lambda_i #eq(d.sum) #flat(d.sum)$,
    $norm(theta)^2 #eq(d.norm2) #flat(d.norm2)$,
  )
  for (k, check) in d.checks.enumerate() { condition(k, check, words: w) }
  if d.checks.all(check => check.fault == none) { block(above: 1.2em, strong(w.done)) }
}
