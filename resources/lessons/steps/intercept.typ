#import "/kit/all.typ": *
#let w = words-of("intercept")

#let formula = flow($theta0 = y_s - sum_i lambda_i y_i thin similar(x_i, x_s)$)
#let derivation = (
  $y_s (dotted(theta, lifted(x_s)) + theta0) = 1$,
  $dotted(theta, lifted(x_s)) + theta0 = y_s$,
  $theta0 = y_s - sum_i lambda_i y_i thin similar(x_i, x_s)$,
)

#let live(d) = {
  let s = d.picked
  if s == none {
    w.no-point
    let (low, high) = d.range
    flow($#hedged(low) <= theta0 <= #hedged(high)$)
    return w.middle($theta0 #eq(d.theta0) #flat(d.theta0)$)
  }
  w.picked(term(s, $x_#s.n = #pair(s.x)$))
  let products = signed-sum(d, p => $#factor(p.weight) dot #factor(p.similarity)$)
  flow($#signum(s.y) - (#products) #eq(d.terms, s.gives) #num(s.gives)$)
  left-out(d.rest)
  block(verdict(d.valid, if d.valid { w.valid } else { w.invalid(s.n) }))
  caption(w.every)
  beside(..d.every.map(p => term(p,
    $s = #p.n: thick #signum(p.y) - #factor(p.reach) #eq(p) #num(p.gives)$,
  )))
}
