#import "/kit/all.typ": *
#let w = words-of("two-points")

#let apart = $lifted(bold(x)^+) - lifted(bold(x)^-)$
#let square = $norm(apart)^2$
#let formula = flow($D(lambda) = 2 lambda - 1/2 lambda^2 square$)
#let derivation = (
  $lambda^+ - lambda^- = 0 quad => quad lambda^+ = lambda^- = lambda$,
  $theta = lambda (apart), quad D = 2 lambda - half$,
  ..if kernel { ($square = K(bold(x)^+, bold(x)^+) - 2 K(bold(x)^+, bold(x)^-) + K(bold(x)^-, bold(x)^-)$,) },
  $D'(lambda) = 2 - lambda square = 0$,
  if soft { $lambda = min(2/square, #if weighted { $C^+, C^-$ } else { $C$ })$ } else { $lambda = 2/square$ },
)

// D against λ, with the part beyond C in grey.
#let parabola(d, width) = box(width: width, height: 112pt, {
  let weight = d.weight.value
  let end = if d.peak == none { 1.5 * weight } else { calc.min(2 * d.peak.value, 6 * weight) }
  let D(v) = v * (2 - v * d.square.value / 2)
  let top = D(if d.peak == none { end } else { calc.min(end, d.peak.value) })
  // The whole problem's optimum is left out if it would flatten the parabola.
  let best = if d.best != none and d.best.value <= 4 * top { d.best.value }
  let (x, y) = (axis((end,), 20pt, width - 20pt), axis((top, if best == none { 0 } else { best }), 92pt, 18pt))
  let at(u, v) = (x(u), y(v))
  let cap = if soft { calc.min(end, d.cap.value) } else { end }
  set text(size: 12pt)
  segment(at(0, 0), at(end, 0), 0.7pt + muted)
  segment(at(0, 0), (x(0), 10pt), 0.7pt + muted)
  if best != none {
    segment(at(0, best), at(end, best), dashed(good))
    place(dx: x(0) + 6pt, dy: y(best) - 15pt, text(fill: good)[#w.optimum #hedged(d.best)])
  }
  graph(D, 0, end, at, 1.2pt + wash(muted, 60%))
  graph(D, 0, cap, at, 2pt + accent)
  if cap < end {
    segment(at(cap, 0), (x(cap), 20pt), 1.2pt + bad)
    put(x(cap) + 9pt, 82pt, text(fill: bad, $C$))
  }
  segment(at(weight, 0), at(weight, D(weight)), dashed(accent))
  bead(at(weight, D(weight)), accent)
  put(x(weight), 104pt, text(fill: accent, hedged(d.weight)))
  put(x(0), 104pt, $0$)
  put(8pt, 50pt, $D$)
  put(x(end) + 10pt, y(0), $lambda$)
})

#let plot(d, height) = if d.weight != none { drawn(formula, width => parabola(d, width)) }

#let live(d) = if d.weight == none { verdict(false, w.unbounded(..d.pair.map(p => p.n))) } else {
  let (first, second) = d.pair.map(p => term(p, $lifted(bold(x)_#p.n)$))
  beside(
    $norm(#first - #second)^2 #eq(d.square) #flat(d.square)$,
    ..if d.peak != none {
      let solved = $2\/#if d.square.over == "" { factor(d.square) } else { $(#flat(d.square))$ }
        #eq(d.square, d.peak) #flat(d.peak)$
      (if d.clipped { $#solved > C$ } else { $lambda #eq(d.square) #solved$ },)
    },
    ..if d.clipped { ($lambda = C #eq(d.weight) #flat(d.weight)$,) },
    $D #eq(d.objective) #flat(d.objective)$,
  )
  block(verdict(d.whole, if d.whole { w.whole(d.count) } else {
    let p = d.worst
    w.partial(p.n, term(p, $y_#p.n f(bold(x)_#p.n) #eq(p.margin) #flat(p.margin)$))
  }))
  if d.theta != none {
    flow($theta #eq(d.weight, d.apart) #factor(d.weight) #times-column(d.apart)
      #eq(d.weight, d.apart, d.theta) #column(d.theta)$)
    features-note
  }
  if d.clipped and weighted { note(w.smaller) }
  if d.count > 2 { note(w.choose) }
}
