#import "/kit/all.typ": *
#import "/kit/images.typ": images
#let w = words-of("support-vectors")

#let formula = flow($theta = sum_(i: thin lambda_i > 0) lambda_i y_i lifted(bold(x)_i)$)
#let derivation = (
  $y_s f(bold(x)_s) >= 1 + epsilon #if soft { $- xi_s$ }$,
  $L_epsilon = L + lambda_s epsilon$,
  $(dif (#w.optimum))/(dif epsilon) = lambda_s$,
)

#let change(name, before, after) = if before != none and after != none {
  $#name #eq(before, after) #flat(before) thick -> thick #flat(after)$
}

#let without(d, gone) = {
  caption(if gone.count == 1 { w.without-one(gone.first.n) } else { w.without-many(gone.count) })
  if gone.after == none {
    if gone.outcome in ("empty", "one-class") { w.nothing-left } else { w.unverified }
  } else {
    if gone.moves { w.moves } else { w.stays }
    beside(change(w.width, d.width, gone.after.width), change(w.optimum, d.objective, gone.after.objective))
    if gone.count == 1 and d.unique {
      let p = gone.first
      note(w.rate($lambda_#p.n #eq(p.weight) #flat(p.weight)$))
    }
  }
}

#let live(d) = {
  if d.images != none { images(d.images) }
  w.support(d.terms.len() + d.rest, d.count)
  lambdas-of(d)
  remarks(d)
  if d.alone != none {
    caption(w.alone)
    beside(change(w.width, d.width, d.alone.width), change($theta0$, d.theta0, d.alone.theta0))
  }
  if d.without == none { block(w.select) } else { without(d, d.without) }
}
