#import "/kit/all.typ": *
#let w = words-of("dual")

#let double = $sum_(i, k) lambda_i lambda_k y_i y_k thin similar(bold(x)_i, bold(x)_k)$
#let formula = {
  flow($max_lambda thick sum_i lambda_i - 1/2 double$)
  beside(common.subject-to, allowed, $sum_i lambda_i y_i = 0$)
}
#let derivation = (
  $L = 1/2 dotted(theta, theta) - dotted(theta, sum_i lambda_i y_i lifted(bold(x)_i))
    - theta0 sum_i lambda_i y_i + sum_i lambda_i$,
  $L = 1/2 dotted(theta, theta) - dotted(theta, sum_i lambda_i y_i lifted(bold(x)_i)) + sum_i lambda_i$,
  $L = 1/2 dotted(theta, theta) - dotted(theta, theta) + sum_i lambda_i
    = sum_i lambda_i - 1/2 dotted(theta, theta)$,
  $L = sum_i lambda_i - 1/2 double$,
)

#let live(d) = {
  let weights = d.terms.map(p => p.weight)
  if d.theta != none {
    flow($theta #eq(d.terms) #vector-sum(d) #eq(d.terms, d.theta) #column(d.theta)$)
  }
  flow($sum_i lambda_i y_i #eq(weights) #signed-sum(d, p => num(p.weight)) #eq(weights) 0$)
  left-out(d.rest)
  if d.theta != none { features-note }
  let same = eq(d.sum, d.half, d.theta, d.norm2, d.charges, d.dual)
  flow($underbrace(#num(d.sum) - #num(d.half), #w.dual) #same
    underbrace(#primal-numbers(d), #w.primal) #same #num(d.dual)$)
  remarks(d)
}

#let polynomial(p) = {
  caption(w.polynomial)
  if not p.whole { note(w.only-support) }
  let products = p.terms.map(t => {
    let body = if t.i == t.k { $lambda_#t.i.n^2$ } else { $lambda_#t.i.n lambda_#t.k.n$ }
    let size = if calc.abs(t.factor.value) != 1 { size-of(t.factor) }
    operator(t.factor.value) + spot(points(t.i.id, t.k.id), $#size #body$)
  })
  flow($#p.points.map(q => term(q, $lambda_#q.n$)).join($+$) #products.join()$)
  if not is-exact(p.terms.map(t => t.factor)) { note(common.rounded) }
}

#let heat-map(d, row-height) = {
  let largest = calc.max(1e-300, ..d.gram.flatten().map(v => calc.abs(v.value)))
  let heading(p) = text(fill: colour-of(p.y), $bold(x)_#p.n$)
  let entry(p, q, v) = {
    let heat = calc.abs(v.value) / largest
    grid.cell(
      fill: wash(if v.value < 0 { negative } else { mine }, 55% * heat),
      spot(points(p.id, q.id), outset: 0pt, inset: (x: 4pt), height: row-height, box(
        width: if v.power == 0 { 40pt } else { 66pt }, height: 100%, align(center + horizon, flat(v)),
      )),
    )
  }
  set text(size: 11pt)
  fitted(grid(
    columns: d.points.len() + 1, align: center + horizon, gutter: 1.5pt,
    [], ..d.points.map(p => pad(bottom: 4pt, heading(p))),
    ..d.points.zip(d.gram).map(((p, row)) => (
      pad(right: 4pt, heading(p)), ..d.points.zip(row).map(((q, v)) => entry(p, q, v)),
    )).flatten(),
  ))
}

#let for-cvxopt(d) = {
  let (P, A) = (d.P.map(row => row.map(flat)), d.A.map(signum))
  if d.P.len() < d.count {
    P = P.map(row => row + ($dots.c$,)) + (d.P.map(_ => $dots.v$) + ($dots.down$,),)
    A.push($dots.c$)
  }
  let (ones, zeros, identity) = ($bold(1)_#d.count$, $bold(0)_#d.count$, $I_#d.count$)
  set text(size: 12pt)
  pad(y: 6pt, fitted($display(mono(P) #eq(d.P) #math.mat(..P, column-gap: 0.8em))$))
  beside(
    $mono(q) = -ones$,
    $mono(G) = #if soft { $vec(-identity, identity)$ } else { $-identity$ }$,
    $mono(h) = #if weighted { $vec(zeros, (C_i)_i)$ } else if soft { $vec(zeros, #num(d.C) dot ones)$ } else { zeros }$,
    $mono(A) = #math.mat(A, column-gap: 0.7em)$,
    $mono(b) = 0$,
  )
}

#let plot(d, height) = {
  block(below: 8pt, text(size: 13pt, weight: "bold", w.gram))
  let remarks = int(d.count > d.points.len()) + int(not is-exact(d.gram))
  heat-map(d, calc.max(14pt, calc.min((height - 38pt - 24pt * remarks) / d.points.len() - 1.5pt, 30pt)))
  left-out(d.count - d.points.len())
  if not is-exact(d.gram) { note(common.rounded) }
}

#let details(d) = {
  if d.polynomial != none { polynomial(d.polynomial) }
  caption(w.cvxopt)
  w.cvxopt-form
  for-cvxopt(d)
}
