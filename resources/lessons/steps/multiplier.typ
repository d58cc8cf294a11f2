#import "/kit/all.typ": *
#let w = words-of("multiplier")
#let b = w.b

#let formula = beside($L(x, lambda) = x^2 + lambda (#b - x)$, $g(lambda) = min_x L$)
#let derivation = (
  $(partial L)/(partial x) = 2 x - lambda = 0 quad => quad g(lambda) = lambda #b - lambda^2/4$,
  $g(lambda) <= L(x, lambda) <= x^2$,
  $g'(lambda) = #b - lambda/2 = 0 quad => quad lambda = 2 #b, quad g = #b^2$,
  $min_x max_(lambda >= 0) L = max_(lambda >= 0) min_x L$,
)

// On the left x² and L against x, and on the right g against λ. The two share their heights.
#let plots(d, width, height) = box(width: width, height: height, {
  let (bound, price, least, optimum) = (d.bound, d.price, d.least, d.optimum).map(v => v.value)
  let (bottom, top) = (calc.min(-1, least - 0.3), calc.max(2.5, optimum + 1.5))
  let y = axis((bottom, top), height - 18pt, 6pt)
  let (x, along) = (axis((-1.5, 3), 0pt, 0.56 * width), axis((5,), 0.63 * width, width - 12pt))
  let (on-left, on-right) = ((u, v) => (x(u), y(v)), (u, v) => (along(u), y(v)))
  // As much of the parabola (u − centre)² + lowest as is in view.
  let parabola(centre, lowest, stroke, from: -1.5) = {
    let reach = calc.sqrt(top - lowest)
    let f(u) = calc.pow(u - centre, 2) + lowest
    graph(f, calc.max(from, centre - reach), calc.min(3, centre + reach), on-left, stroke)
  }
  set text(size: 12pt)
  place(dx: x(bound), dy: y(top), rect(width: x(3) - x(bound), height: y(bottom) - y(top), fill: wash(good, 12%)))
  for (from, to) in ((x(-1.5), x(3)), (along(0), along(5))) { segment((from, y(0)), (to, y(0)), 0.7pt + muted) }
  for at in (x(0), along(0)) { segment((at, y(top)), (at, y(bottom)), 0.7pt + muted) }
  segment(on-left(d.best-x.value, optimum), on-right(5, optimum), dashed(good))
  segment(on-left(price / 2, least), on-right(price, least), dashed(accent))
  parabola(0, 0, 1.2pt + muted)
  parabola(0, 0, 2.2pt + ink, from: bound)
  parabola(price / 2, least, 2pt + accent)
  let reach = 2 * calc.sqrt(bound * bound - bottom)
  graph(u => u * bound - u * u / 4, 0, calc.min(5, 2 * bound + reach), on-right, 2pt + accent)
  put(..on-left(d.best-x.value, optimum), circle(radius: 5.5pt, fill: good))
  bead(on-left(price / 2, least), accent)
  bead(on-right(price, least), accent)
  put(x(-1.25), y(0) - 9pt, $x^2$)
  put(x(price / 2), y(least) + 12pt, text(fill: accent, $L$))
  put(along(price) + 4pt, y(least) + 12pt, text(fill: accent, $g$))
  put(along(3.4), y(optimum) - 10pt, text(fill: good)[#w.optimum #hedged(d.optimum)])
  put((x(bound) + x(3)) / 2, height - 8pt, text(fill: good, $x >= #num(d.bound)$))
  put(x(3) + 7pt, y(0), $x$)
  put(along(5) + 7pt, y(0), $lambda$)
})

#let plot(d, height) = drawn(formula, width => plots(d, width, calc.max(130pt, calc.min(height, 170pt))))

#let live(d) = {
  flow($g(#num(d.price)) = #num(d.lowest-at)^2 + #num(d.price) dot (#num(d.bound) - #num(d.lowest-at))
    #eq(d.least) #num(d.least)$)
  let touches = d.short.value == 0
  block(verdict(touches, if not touches { w.below(hedged(d.short)) } else if d.bound.value < 0 {
    w.inactive
  } else { w.touches(hedged(d.best-x)) }))
}
