#import "/kit/all.typ": *
#let w = words-of("prediction")

#let formula = flow($hat(y) = sign (sum_(i: thin lambda_i > 0) lambda_i y_i thin similar(bold(x)_i, bold(x)) + theta0)$)
#let derivation = (
  $f(bold(x)) = dotted(theta, lifted(bold(x))) + theta0$,
  $f(bold(x)) = sum_i lambda_i y_i thin similar(bold(x)_i, bold(x)) + theta0$,
  $f(bold(x)) = sum_(i: thin lambda_i > 0) lambda_i y_i thin similar(bold(x)_i, bold(x)) + theta0$,
)

#let plot(d, height) = if d.score != none {
  bars(names: 34%, (
    ..d.terms.map(p => (
      name: $lambda_#p.n y_#p.n thin similar(bold(x)_#p.n, bold(x))$, colour: colour-of(p.y), id: p.id,
      value: p.vote, fill: colour-of(p.vote.value),
    )),
    ..if d.rest > 0 { ((name: common.others(d.rest), value: d.others, colour: muted),) },
    (name: $theta0$, value: d.theta0, colour: muted),
    (name: $f(bold(x))$, value: d.score, colour: ink),
  ))
}

#let live(d) = {
  if d.score == none { return w.undefined(tuple(d.query)) }
  let products = signed-sum(d, p => $#factor(p.weight) dot #factor(p.similarity)$)
  let written = (d.terms.map(p => (p.weight, p.similarity)), d.theta0)
  flow($f#tuple(d.query) #eq(d.query, written) #products #added(d.theta0)
    #eq(written, d.score) #num(d.score)$)
  if d.theta != none {
    flow($dotted(theta, bold(x)) + theta0 #eq(d.theta, d.theta0, d.query) #score-at(d, d.query)
      #eq(d.theta, d.theta0, d.query, d.score) #num(d.score)$)
  }
  flow(text(fill: colour-of(d.score.value), $hat(y) = #signum(d.score.value)$))
  features-note
  if d.score.value == 0 { note(common.tie) }
}

#let details(d) = {
  caption(w.chain)
  let links = (
    ("width", $2\/norm(theta)$),
    ("primal", $min objective$),
    ("lagrangian", $min max L$),
    ("dual", $max_lambda sum_i lambda_i - half$),
    ("kkt", $y_i f(bold(x)_i) > 1 => lambda_i = 0$),
    ("intercept", $theta0 = y_s - dotted(theta, lifted(bold(x)_s))$),
  )
  stack(..links.zip(w.links, exact: true).map((((step, formula), said)) => spot(
    "step:" + step, width: 100%, inset: (y: 6pt), outset: (x: 2pt),
    rows((1fr, auto), text(fill: accent)[#said ›], text(size: 13pt, formula)),
  )))
}
