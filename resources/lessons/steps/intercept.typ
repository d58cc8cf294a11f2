#import "/kit/all.typ": *
#let w = words-of("intercept")

#let formula = flow($theta0 = y_s - sum_i lambda_i y_i thin similar(bold(x)_i, bold(x)_s)$)
#let derivation = (
  $y_s (dotted(theta, lifted(bold(x)_s)) + theta0) = 1$,
  $dotted(theta, lifted(bold(x)_s)) + theta0 = y_s$,
  $theta0 = y_s - sum_i lambda_i y_i thin similar(bold(x)_i, bold(x)_s)$,
)

#let confined(d) = {
  let (low, high) = d.range
  w.no-point
  flow($#flat(low) <= theta0 <= #flat(high)$)
  w.middle($theta0 #eq(d.theta0) #flat(d.theta0)$)
  if not is-exact(d.range) { note(common.rounded) }
}

#let pinned(d, s) = {
  w.picked(term(s, $bold(x)_#s.n #eq(s.x) #coordinates(s.x)$))
  let products = signed-sum(d, p => $#factor(p.weight) dot #factor(p.similarity)$)
  flow($#signum(s.y) - (#products) #eq(d.terms.map(p => (p.weight, p.similarity)), s.gives)
    #num(s.gives)$)
  left-out(d.rest)
  features-note
  block(verdict(d.valid, if d.valid { w.valid } else { w.invalid(s.n) }))
  caption(w.every)
  beside(..d.every.map(p => term(p,
    $bold(x)_#p.n#math.class("punctuation", ":") thick #signum(p.y) - #factor(p.reach)
      #eq(p.reach, p.gives) #num(p.gives)$,
  )))
}

#let live(d) = if d.picked == none { confined(d) } else { pinned(d, d.picked) }
