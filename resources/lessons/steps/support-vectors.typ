#import "/kit/all.typ": *
#let w = words-of("support-vectors")

#let formula = flow($theta = sum_(i: thin lambda_i > 0) lambda_i y_i lifted(x_i)$)
#let derivation = (
  $y_s f(x_s) >= 1 + epsilon$,
  $L_epsilon = L + lambda_s epsilon$,
  $(dif (#w.optimum))/(dif epsilon) = lambda_s$,
)

#let change(name, before, after) = if before != none and after != none {
  $#name: quad #hedged(before) -> #hedged(after)$
}

#let live(d) = {
  w.support(d.terms.len() + d.rest, d.count)
  lambdas-of(d)
  remarks(d)
  let gone = d.without
  if gone == none { return w.select }
  caption(if gone.count == 1 { w.without-one(gone.first.n) } else { w.without-many(gone.count) })
  if gone.after == none { return if gone.outcome == "unverified" { w.unverified } else { w.nothing-left } }
  if gone.moves { w.moves } else { w.stays }
  beside(change(w.width, d.width, gone.after.width), change(w.optimum, d.objective, gone.after.objective))
  if gone.count == 1 and d.unique {
    let p = gone.first
    note(w.rate($lambda_#p.n #eq(p.weight) #flat(p.weight)$))
  }
}
