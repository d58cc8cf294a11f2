#import "/kit/all.typ": *
#let w = words-of("width")

#let formula = beside($f(bold(x)^+) = +1$, $f(bold(x)^-) = -1$, $#w.width = 2/norm(theta)$)
#let derivation = (
  $bold(x)^+ = bold(x)^- + t theta$,
  $f(bold(x)^+) = f(bold(x)^-) + t dotted(theta, theta)$,
  $-1 + t dotted(theta, theta) = 1 quad => quad t = 2/dotted(theta, theta)$,
  $norm(bold(x)^+ - bold(x)^-) = t norm(theta) = 2/norm(theta)$,
)

#let live(d) = {
  beside(
    $t = 2/dotted(theta, theta) #eq(d.t) #num(d.t)$,
    $#w.width = #width-of(d)$,
  )
  flow($bold(x)^+ #eq(d.minus, d.t, d.theta) #text(fill: negative, column(d.minus))
    + #factor(d.t) #times-column(d.theta)
    #eq(d.minus, d.t, d.theta, d.plus) #text(fill: positive, column(d.plus))$)
  features-note
  if d.normalised { verdict(true, w.normalised) }
  else if d.nearest != none { w.nearest($y_i f(bold(x)_i) #eq(d.nearest) #flat(d.nearest)$) }
  else if d.count > 0 { verdict(false, w.not-separating) }
  if kernel { note(common.straight) }
}
