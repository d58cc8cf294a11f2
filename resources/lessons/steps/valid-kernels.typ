#import "/kit/all.typ": *
#let w = words-of("valid-kernels")

#let formula = flow($c^top K c = sum_i sum_k c_i c_k K(bold(x)_i, bold(x)_k) >= 0$)
#let derivation = (
  $K(bold(x)_i, bold(x)_k) = phi(bold(x)_i)^top phi(bold(x)_k) = K(bold(x)_k, bold(x)_i)$,
  $c^top K c = norm(sum_i c_i phi(bold(x)_i))^2 >= 0$,
  $K c = mu c quad => quad c^top K c = mu norm(c)^2$,
  $c^top (K_1 + K_2) c = c^top K_1 c + c^top K_2 c >= 0$,
  $K_1 K_2 = sum_j sum_l (phi_j (bold(x)) psi_l (bold(x))) (phi_j (bold(z)) psi_l (bold(z)))$,
)

#let named(p) = term(p, $bold(x)_#p.n$)

#let uneven(d) = {
  let (a, b) = d.pair.map(named)
  beside(..((a, b), (b, a)).zip(d.values).map((((u, v), value)) => $K(#u, #v) #eq(value) #num(value)$))
  block(verdict(false, w.uneven))
}

#let square(d) = {
  caption(w.weights)
  beside(..d.points.map(p => term(p, $c_#p.n #eq(p.weight) #num(p.weight)$)))
  if d.rest > 0 { note(w.more-weights(d.rest)) }
  let c = d.points.map(p => p.weight)
  if d.gram == none { flow($c^top K c #eq(d.value) #num(d.value)$) } else {
    let K = math.mat(..d.gram.map(row => row.map(flat)), column-gap: 0.9em)
    unbroken($c^top K c #eq(c, d.gram) #math.mat(c.map(flat), column-gap: 0.9em) #K #math.vec(..c.map(flat))$)
    flow($c^top K c #eq(d.value) #num(d.value) < 0$)
  }
  block(w.negative-length)
}

#let live(d) = {
  unbroken($K(bold(x), bold(z)) = #kernel-formulas(d.kernel.name).formula(d.kernel.settings)$)
  if d.uneven != none { return uneven(d.uneven) }
  block(if d.square != none { verdict(false, w.invalid) } else { verdict(true, w.valid.at(d.kind)) })
  if d.square != none { square(d.square) }
}

#let plot(d, height) = if d.uneven == none {
  caption(w.eigenvalues(d.used, d.count))
  bars(names: 14%, d.eigenvalues.map(e => (
    name: $mu_#e.n$, value: e.value, colour: if e.value.value < 0 { bad } else { accent },
  )))
  if d.used > d.eigenvalues.len() { note(w.middle(d.used - d.eigenvalues.len())) }
}
