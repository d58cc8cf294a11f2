#import "/kit/all.typ": *
#import "/kit/images.typ": images
#let w = words-of("overview")

#let formula = beside($f(bold(x)) = dotted(theta, lifted(bold(x))) + theta0$, ..if not combined { ($hat(y) = sign f(bold(x))$,) })
#let derivation = ()

#let live(d) = {
  if d.images != none { images(d.images) }
  if combined { [#common.combined-counts(d) #spot("step:many-classes", text(fill: accent)[#w.how-combined ›])]; return }
  if d.theta != none { flow($f(bold(x)) #eq(d.theta, d.theta0) #score-of(d)$); features-note }
  if d.width != none { flow($#w.width = #width-of(d)$) }
  if d.width != none and kernel { note(w.lifted-width) }
  w.support(d.terms.len() + d.rest, d.count)
  lambdas-of(d)
  remarks(d)
}
