#import "/kit/all.typ": *
#let w = words-of("kkt")

#let formula = {
  set text(size: 13pt)
  let loosened = if soft { $+ xi_i$ }
  let conditions = (
    $theta = sum_i lambda_i y_i lifted(bold(x)_i), quad sum_i lambda_i y_i = 0$,
    $y_i f(bold(x)_i) #loosened >= 1 #if soft { $, quad xi_i >= 0$ }$,
    allowed,
    $lambda_i (y_i f(bold(x)_i) #loosened - 1) = 0 $ + if soft { [,\ $(price - lambda_i) xi_i = 0$] },
  )
  block(above: 1em, rows(
    (auto, 1fr), column-gutter: 22pt, row-gutter: 9pt,
    ..common.conditions.map(text.with(fill: muted)).zip(conditions).flatten(),
  ))
}
#let derivation = (
  $lambda_i > 0 quad => quad y_i f(bold(x)_i) #if soft { $<=$ } else { $=$ } 1$,
  $y_i f(bold(x)_i) > 1 quad => quad lambda_i = 0$,
  $L = objective = sum_i lambda_i - half$,
)

// λᵢ against yᵢf(xᵢ) − 1.
#let scatter(d, width, height) = box(width: width, height: height, {
  let x = axis(d.dots.map(p => p.excess.value) + (1,), 24pt, width - 44pt)
  let weights = d.dots.map(p => p.weight.value)
  let y = axis(weights, height - 22pt, 22pt)
  let lane = (paint: wash(good, 30%), thickness: 7pt, cap: "round")
  set text(size: 11pt)
  segment((x(0), y(0)), (width - 8pt, y(0)), lane)
  segment((x(0), y(0)), (x(0), 22pt), lane)
  if soft and not weighted and calc.max(..weights) == d.C.value { segment((12pt, 22pt), (x(0), 22pt), lane) }
  segment((12pt, y(0)), (width - 4pt, y(0)), 0.7pt + muted)
  segment((x(0), y(0)), (x(0), 12pt), 0.7pt + muted)
  put(x(0), 3pt, $lambda_i$)
  put(x(0), height - 7pt, $0$)
  place(right, dy: y(0) - 20pt, $y_i f(bold(x)_i) - 1$)
  let farthest = d.dots.sorted(key: p => p.excess.value).last().excess
  if x(farthest.value) > x(0) + 80pt { put(x(farthest.value), height - 7pt, hedged(farthest)) }
  if d.heaviest.value > 0 { place(dx: x(0) + 10pt, dy: 17pt, hedged(d.heaviest)) }
  // Squares first, so that their corners show round a circle in the same place.
  for p in d.dots.sorted(key: p => p.y) {
    let mark = marker(p.y, if p.y > 0 { 8pt } else { 9pt })
    put(x(p.excess.value), y(p.weight.value), spot(points(p.id), outset: 3pt, mark))
  }
})

#let plot(d, height) = {
  let rest = d.count - d.dots.len()
  titled(w.plot, height - if rest > 0 { 24pt } else { 0pt }, scatter.with(d))
  left-out(rest)
}

#let live(d) = {
  let product(p) = {
    let excess = if soft and p.excess.value < 0 { $0$ } else { bracketed(p.excess) }
    term(p, $#flat(p.weight) dot #excess$)
  }
  let numbers = (
    $#if not kernel { $sum_i lambda_i y_i bold(x)_i #eq(d.pull) #coordinates(d.pull), quad$ }
      sum_i lambda_i y_i #eq(d.balance) #flat(d.balance)$,
    $min_i y_i f(bold(x)_i) #eq(d.nearest) #flat(d.nearest)$,
    $min_i lambda_i #eq(d.lightest) #flat(d.lightest), quad
      max_i lambda_i #eq(d.heaviest) #flat(d.heaviest)$,
    $#d.products.map(product).join($, quad$) #if d.count > d.products.len() { $, thick dots.h$ }$,
  )
  for (k, check) in d.checks.enumerate() {
    condition(k, check)
    block(above: 0.7em, text(size: 12.5pt)[
      #text(fill: muted, w.meanings.at(k)) #h(0.4em) #box(inset: (y: 2pt), numbers.at(k))
    ])
  }
  if not kernel { features-note }
}
