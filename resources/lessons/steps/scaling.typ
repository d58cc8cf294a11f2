#import "/kit/all.typ": *
#import "/kit/tasks.typ": *
#let w = words-of("scaling")

#let formula = flow($z_j = (x_j - m_j) \/ s_j$)
#let derivation = if kernel {(
  $norm(bold(p) - bold(q))^2 thick -> thick a^2 (p_1 - q_1)^2 + dots.c$,
  $(a x_1 - a m_1) \/ (a s_1) = z_1$,
)} else {(
  $theta_1 x_1 = (theta_1 \/ a)(a x_1)$,
  $norm(theta)^2 thick -> thick theta_1^2 \/ a^2 + dots.c$,
  $(a x_1 - a m_1) \/ (a s_1) = z_1$,
)}

#let plot(d, height) = if d.fits != none {
  let row(name, key) = (name, ..d.fits.map(fit => if fit == none or fit.at(key) == none [–] else { str(fit.at(key)) }))
  set text(size: 13pt)
  grid(
    columns: (1fr, auto, auto), column-gutter: 14pt, row-gutter: 8pt, align: (left, right, right),
    text(fill: muted, w.of-points(d.count)), text(fill: mine, strong(w.raw)), strong(w.standardised),
    ..row(w.training, "wrong"), ..row(w.held-out, "held"), ..row(w.support, "support"),
  )
  if d.fits.any(fit => fit == none or fit.held == none) { note(w.no-answer) }
}

#let live(d) = {
  if d.fits == none { return waiting((most: none)) }
  flow($#w.deviations #eq(d.deviations) #coordinates(d.deviations)$)
  caption(w.training-alone)
  w.why(user-text(d.feature))
  set text(size: 13pt)
  rows((1fr, auto, auto), ..w.row-sets.zip(d.first).map(((name, s)) => (
    name, $m_1 #eq(s.mean) #flat(s.mean)$, $s_1 #eq(s.scale) #flat(s.scale)$,
  )).flatten())
}
