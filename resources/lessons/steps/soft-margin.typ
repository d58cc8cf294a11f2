#import "/kit/all.typ": *
#import "/kit/tasks.typ": *
#let w = words-of("soft-margin")

#let formula = beside($min half + penalty$, $y_i f(bold(x)_i) >= 1 - xi_i, thick xi_i >= 0$)
#let derivation = (
  $xi_i = max(0, thin 1 - y_i f(bold(x)_i))$,
  $L = half + penalty + sum_i lambda_i (1 - xi_i - y_i f(bold(x)_i)) - sum_i mu_i xi_i$,
  $(partial L)/(partial xi_i) = price - lambda_i - mu_i = 0$,
  $0 <= lambda_i <= price$,
)

// Both axes are logarithmic, so λ = C is the diagonal. λ = 0 has a lane of its own below.
#let path-plot(path, width, height) = box(width: width, height: height, {
  let x(at) = 46pt + (width - 66pt) * at / 1000
  let y(at) = 10pt + (height - 36pt) * (1000 - at) / 1150
  set text(size: 11pt, fill: muted)
  for k in range(path.decades + 1) {
    let at = 1000 * k / path.decades
    segment((x(at), y(1000)), (x(at), y(-120)), 0.6pt + rule)
    put(x(at), height - 17pt, decade(path.first + k))
    put(22pt, y(at), decade(path.first + k))
  }
  put(22pt, y(-120), [0])
  put(x(500), height - 5pt, $C$)
  if path.weighted { put(x(110), y(930), $lambda_i C\/C_i$) } else { put(x(40), y(930), $lambda_i$) }
  segment((x(0), y(0)), (x(1000), y(1000)), (paint: muted, thickness: 0.7pt, dash: "dashed"))
  put(x(800), y(930), if path.weighted { $lambda_i = C_i$ } else { $lambda = C$ })
  for p in path.curves.sorted(key: p => int(p.lit)) {
    let (start, ..rest) = path.xs.zip(p.ys).map(((a, b)) => (x(a), y(b)))
    let paint = colour-of(p.y).transparentize(if p.lit { 0% } else { 35% })
    place(curve(
      stroke: (paint: paint, thickness: if p.lit { 3pt } else { 1.2pt }, join: "round"),
      curve.move(start), ..rest.map(curve.line),
    ))
  }
  if path.cursor != none {
    segment((x(path.cursor), y(1040)), (x(path.cursor), y(-150)), 2pt + mine)
    put(x(path.cursor), y(1040), circle(radius: 4pt, fill: mine))
  }
  let lane = (width - 66pt) / (path.stops.len() - 1)
  for stop in path.stops {
    place(dx: x(stop.x) - lane / 2, spot("set:C=" + stop.C, outset: 0pt, width: lane, height: height - 24pt, none))
  }
})

#let hinge-plot(d, width) = box(width: width, height: 106pt, {
  let margins = d.dots.map(p => p.margin.value)
  let (low, high) = (calc.min(-1, ..margins), calc.max(3, ..margins))
  let x = axis((low, high), 24pt, width - 24pt)
  let y = axis((1 - low,), 82pt, 8pt)
  set text(size: 11pt, fill: muted)
  segment((12pt, y(0)), (width - 8pt, y(0)), 0.7pt + muted)
  segment((x(0), y(0)), (x(0), 4pt), 0.7pt + muted)
  place(curve(stroke: 1.6pt + ink, curve.move((x(low), y(1 - low))), curve.line((x(1), y(0))), curve.line((x(high), y(0)))))
  for tick in (0, 1) { put(x(tick), 95pt, $#tick$) }
  put(x(0) + 12pt, 8pt, $xi_i$)
  place(right, dy: 92pt, $y_i f(bold(x)_i)$)
  for p in d.dots {
    let mark = marker(p.y, 8pt)
    put(x(p.margin.value), y(calc.max(0, 1 - p.margin.value)), spot(points(p.id), outset: 3pt, mark))
  }
})

#let plot(d, height) = if d.path == none { caption(w.path); waiting(d) } else {
  let rest = d.count - d.path.curves.len()
  titled(w.path, height - if rest > 0 { 24pt } else { 0pt }, path-plot.with(d.path))
  left-out(rest)
}

#let live(d) = {
  if soft {
    flow($sum_i xi_i #eq(d.terms) #signed-sum(d, p => num(p.xi), signed: false)
      #if d.terms.len() > 1 { $#eq(d.terms, d.slack) #num(d.slack)$ }$)
    flow($objective #eq(d.norm2, d.charges) 1/2 dot #factor(d.norm2) #charged(d)
      #eq(d.norm2, d.charges, d.objective) #num(d.objective)$)
  } else { note(w.hard) }
  remarks(d)
  caption(w.hinge)
  drawn(none, width => hinge-plot(d, width))
}
