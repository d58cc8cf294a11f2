#import "/kit/all.typ": *
#let w = words-of("kernel-trick")

#let formula = beside($bold(x)_i^top bold(x)_k quad --> quad K(bold(x)_i, bold(x)_k) = phi(bold(x)_i)^top phi(bold(x)_k)$)
#let derivation = (
  ..by-dimension(
    ($(x z + 1)^2 = 1 + 2 x z + x^2 z^2$, $phi(x) = (1, thin sqrt(2) x, thin x^2)$),
    (
      $(bold(x)^top bold(z))^2 = x_1^2 z_1^2 + 2 x_1 x_2 z_1 z_2 + x_2^2 z_2^2$,
      $phi(bold(x)) = (x_1^2, thin sqrt(2) x_1 x_2, thin x_2^2)$,
    ),
    (
      $(bold(x)^top bold(z))^2 = sum_j x_j^2 z_j^2 + sum_(j < l) 2 x_j x_l z_j z_l$,
      $phi(bold(x)) = (x_1^2, thin sqrt(2) x_1 x_2, thin dots.h, thin x_#dimension^2)$,
    ),
  ),
  $max_lambda sum_i lambda_i - 1/2 sum_i sum_k lambda_i lambda_k y_i y_k K(bold(x)_i, bold(x)_k)$,
  $f(bold(x)) = sum_i lambda_i y_i K(bold(x)_i, bold(x)) + theta0$,
)

#let monomial(powers) = if powers.sum() > 0 {
  for (axis, power) in powers.enumerate(start: 1) {
    if power == 1 { $x_#axis$ } else if power > 1 { $x_#axis^#power$ }
  }
}

// A vector in the space of a typed φ. Each component is a factor times a root.
#let mapped(name, vector) = {
  let component(c) = if c.root == 1 { num(c.factor) } else { combination((c.factor,), ($sqrt(#str(c.root))$,)) }
  let listed = vector.map(component).join($, thin$)
  unbroken($#name #eq(vector.map(c => c.factor)) #if vector.len() > 1 { $(#listed)$ } else { listed }$)
}

#let similarity(d) = {
  let (a, b) = d.pair.map(p => term(p, $bold(x)_#p.n$))
  if d.map != none { for (x, image) in (a, b).zip(d.map.images) { mapped($phi(#x)$, image) } }
  beside(..kernel-formulas(d.kernel.name).worked(d.kernel.settings, d, a, b))
  if d.images != none {
    let products = d.images.at(0).zip(d.images.at(1)).map(((u, v)) => $#factor(u) dot #factor(v)$)
    flow($phi(#a)^top phi(#b) #eq(d.images) #products.join($+$) #eq(d.images, d.value) #num(d.value)$)
  }
}

#let live(d) = {
  note(if d.map != none and d.map.drawn { w.mapped.at(d.map.theta.len() - 1) } else {
    if d.images != none { w.lifted } else if d.bump != none { w.bump(d.bump) } else { w.graph }
    if dimension > 2 [ #w.floor #w.sheets.at(d.sheet)]
  })
  if d.kernel.name == "typed" { unbroken($#kernel-formulas("typed").definition(d.kernel.settings)$) }
  if d.map != none {
    mapped($theta = sum_i lambda_i y_i phi(bold(x)_i)$, d.map.theta)
    flow($theta0 #eq(d.theta0) #num(d.theta0)$)
  }
  if d.monomials != none {
    flow($f(bold(x)) #eq(d.monomials) #combination(d.monomials.map(m => m.factor), d.monomials.map(m => monomial(m.powers)))$)
  } else {
    flow($f(bold(x)) #eq(d.terms, d.theta0) #signed-sum(d, p => $#factor(p.weight) thin K(bold(x)_#p.n, bold(x))$) #added(d.theta0)$)
  }
  lambdas-of(d)
  remarks(d)
  caption(w.two-points)
  similarity(d)
}
