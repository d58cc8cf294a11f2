#import "/kit/all.typ": *
#let w = words-of("stationarity")

#let formula = beside($theta = sum_i lambda_i y_i lifted(bold(x)_i)$, $sum_i lambda_i y_i = 0$)
#let derivation = (
  $L = 1/2 dotted(theta, theta) - dotted(theta, sum_i lambda_i y_i lifted(bold(x)_i))
    - theta0 sum_i lambda_i y_i + sum_i lambda_i$,
  $(partial L)/(partial theta) = theta - sum_i lambda_i y_i lifted(bold(x)_i) = 0$,
  $(partial L)/(partial theta0) = -sum_i lambda_i y_i = 0$,
)

// The arrows λᵢyᵢxᵢ head to tail, beside θ, all projected on the plane of the canvas.
#let chain(d, width, height) = {
  let pad = calc.max(22pt, ..d.arrows.map(p => 10pt + 8pt * str(p.n).len()))  // room for the labels
  let values(vector) = vector.map(v => v.value)
  let corners = ((0, 0),)
  for p in d.arrows { corners.push(corners.last().zip(values(p.by)).map(array.sum)) }
  let all = corners + (values(d.drawn-theta), values(d.drawn-pull))
  let (xs, ys) = (0, 1).map(k => all.map(c => c.at(k)))
  let middle(vs) = (calc.min(..vs) + calc.max(..vs)) / 2
  let span(vs) = calc.max(calc.max(..vs) - calc.min(..vs), 1e-300)
  let unit = calc.min((width - 2 * pad).pt() / span(xs), (height - 2 * pad).pt() / span(ys))
  let at(c) = (
    width / 2 + (c.at(0) - middle(xs)) * unit * 1pt, height / 2 - (c.at(1) - middle(ys)) * unit * 1pt,
  )
  let joints = corners.map(at)
  let centre = (0, 1).map(k => joints.map(c => c.at(k)).sum() / joints.len())
  let aside(point, way, by) = point.zip(way).map(((v, u)) => v + by * u)
  let halfway(a, b) = a.zip(b).map(ends => ends.sum() / 2)
  let left-of(a, b) = {
    let angle = calc.atan2((b.at(0) - a.at(0)).pt(), (b.at(1) - a.at(1)).pt())
    (calc.sin(angle), -calc.cos(angle))
  }
  // How far the chain's middle lies to the left of the arrow from a to b.
  let inward(a, b) = centre.zip(a, left-of(a, b)).map(((c, v, u)) => (c - v) * u).sum()
  box(width: width, height: height, {
    set text(size: 12pt)
    let (origin, goal) = (at((0, 0)), at(values(d.drawn-theta)))
    segment((0pt, origin.at(1)), (width, origin.at(1)), 0.7pt + rule)
    segment((origin.at(0), 0pt), (origin.at(0), height), 0.7pt + rule)
    let colour = if d.own { mine } else { ink }
    arrow(origin, goal, wash(colour, 60%), thickness: 4pt, head: 12)
    put(..aside(halfway(origin, goal), left-of(origin, goal), 11pt), text(fill: colour, $theta$))
    for (p, a, b) in d.arrows.zip(joints, joints.slice(1)) {
      // Where the chain folds back on itself, each arrow is moved to its right, so both show.
      let folded = calc.abs(inward(a, b)) < 4pt
      let out = left-of(a, b).map(u => if inward(a, b) < -4pt { u } else { -u })
      let (from, to) = (a, b).map(end => aside(end, out, if folded { 7pt } else { 0pt }))
      arrow(from, to, colour-of(p.y))
      put(..aside(halfway(from, to), out, 6pt + 4pt * str(p.n).len()), term(p, str(p.n)))
    }
    if d.more-arrows { arrow(joints.last(), at(values(d.drawn-pull)), muted, dash: "dashed") }
    put(..at(values(d.drawn-pull)), circle(radius: 3pt, fill: ink))
  })
}

// The classes' total λ on a beam.
#let balance(d, width, height) = box(width: width, height: height, {
  let whole = d.plus.value + d.minus.value
  let drop = if whole > 0 { 24pt * d.balance.value / whole } else { 0pt }
  let (middle, arm, level) = (width / 2, width / 2 - 30pt, height / 2 + 20pt)
  place(curve(
    fill: muted, curve.move((middle, level)), curve.line((middle - 9pt, level + 24pt)),
    curve.line((middle + 9pt, level + 24pt)), curve.close(),
  ))
  segment((middle - arm - 16pt, level + drop), (middle + arm + 16pt, level - drop), 2pt + ink)
  for (y, weight) in ((1, d.plus), (-1, d.minus)) {
    let size = if whole > 0 { 40pt * calc.sqrt(weight.value / whole) } else { 0pt }
    let (x, base) = (middle - y * arm, level + y * drop * (arm / (arm + 16pt)) - 1pt)
    put(x, base - size / 2, marker(y, size))
    put(x, base - size - 12pt, text(size: if weight.power == 0 { 11pt } else { 8pt }, hedged(weight)))
  }
})

#let plot(d, height) = drawn(formula, width => {
  let height = calc.min(height, 170pt)  // any taller, and it is mostly blank
  box(chain(d, width * 0.58, height)) + box(balance(d, width * 0.41, height))
})

#let arrows(d) = {
  let written-out = if d.terms != () { $#eq(d.terms) #vector-sum(d)$ }
  flow($sum_i lambda_i y_i bold(x)_i #written-out #eq(d.terms, d.pull) #column(d.pull)$)
  left-out(d.rest)
  features-note
  block(verdict(d.matches, (if d.matches { w.matches } else { w.misses })($theta #eq(d.theta) #coordinates(d.theta)$)))
}

// Under a kernel the vectors have no coordinates to write, but the Gram matrix gives their distance.
#let lifted-arrows(d) = {
  let written-out = signed-sum(d, p => $#factor(p.weight) thin phi(bold(x)_#p.n)$)
  flow($sum_i lambda_i y_i phi(bold(x)_i) #eq(d.terms) #written-out$)
  left-out(d.rest)
  block(verdict(d.matches, if d.matches { w.matches($theta$) } else { w.misses-by(hedged(d.mismatch)) }))
}

#let live(d) = {
  if dimension > 2 and not kernel { note(w.projected) }
  if kernel { lifted-arrows(d) } else { arrows(d) }
  let sum = $sum_i lambda_i y_i #eq(d.plus, d.minus) #flat(d.plus) - #flat(d.minus)
    #eq(d.plus, d.minus, d.balance) #flat(d.balance)$
  block(inset: (bottom: 3pt), verdict(d.balance.value == 0, (if d.balance.value == 0 { w.level } else { w.tilted })(sum)))
  if kernel { note[#if d.own { common.scaled-best } #w.lifted-note] }
}
