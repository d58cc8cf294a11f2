#import "/kit/all.typ": *
#let w = words-of("lagrangian")

#let formula = beside($L = half + sum_i lambda_i (1 - y_i f(bold(x)_i))$, allowed)
#let derivation = (
  $y_i f(bold(x)_i) > 1: quad max_(lambda_i) lambda_i (1 - y_i f(bold(x)_i)) = 0$,
  $y_i f(bold(x)_i) = 1: quad lambda_i (1 - y_i f(bold(x)_i)) = 0$,
  $y_i f(bold(x)_i) < 1: quad #if soft { $max_(lambda_i) lambda_i (1 - y_i f(bold(x)_i)) = price xi_i$ } else {
    $lambda_i (1 - y_i f(bold(x)_i)) -> oo$ }$,
  $min_(theta, theta0) max_lambda L = min objective
    #if not soft { $quad #common.subject-to quad y_i f(bold(x)_i) >= 1$ }$,
)

#let plot(d, height) = {
  let item(p) = (
    name: text(size: if is-exact((p.weight, p.shortfall)) { 1em } else { 0.85em }, $#flat(p.weight) dot #bracketed(p.shortfall)$),
    value: p.term, colour: colour-of(p.y), id: p.id,
    remark: text(fill: if p.kind == "violated" { bad } else { muted })[#p.n: #w.kinds.at(p.kind)],
  )
  bars(names: 31%, remarks: 24%, (
    (name: half, value: d.objective, colour: muted),
    ..d.rows.map(item),
    ..if d.rest > 0 { ((name: common.others(d.rest), value: d.others, colour: muted),) },
  ))
}

#let result(d) = {
  beside(
    $L #eq(d.objective, d.sum) #num(d.objective) #added(d.sum)
      #eq(d.objective, d.sum, d.total) #num(d.total)$,
    $max_lambda L #if d.highest == none { $= oo$ } else { $#eq(d.highest) #num(d.highest)$ }$,
  )
}

#let live(d) = {
  if d.highest == none { verdict(false, w.unbounded) }
  if d.above-c != none { verdict(false, (common.faults.above-c)(d.above-c)) }
  if kernel and not printed { note(common.scaled-best) }
}
