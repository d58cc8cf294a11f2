#import "/kit/all.typ": *
#let w = words-of("smo")

#let formula = beside($lambda_i -> lambda_i + y_i s$, $lambda_k -> lambda_k - y_k s$)
#let derivation = (
  $y_i (y_i s) + y_k (-y_k s) = 0$,
  $Delta D = m s - 1/2 eta s^2$,
  $m = (y_i - f(bold(x)_i)) - (y_k - f(bold(x)_k))$,
  $eta = norm(lifted(bold(x)_i) - lifted(bold(x)_k))^2$,
  $s = m/eta$,
)

#let (ceiling, floor) = (16pt, 108pt)  // of each of the three plots

// The plane of the two λ: the box that they must stay in, and the line on which Σλy stays 0.
#let square-plot(step, left) = {
  let side = floor - ceiling
  let (size, peak) = (step.size.value, if step.peak == none { step.size.value } else { step.peak.value })
  let moved(s) = step.pair.map(p => p.before.value + p.sign * s)
  let far = 1.3 * calc.max(..moved(0), ..moved(size), ..moved(calc.min(peak, 2 * size)))
  // A box that is far larger than the step is shown only in part, as under a hard margin.
  let caps = step.pair.map(p => if soft { p.cap.value } else { float.inf })
  let near = caps.filter(cap => cap <= 4 * far or (soft and far == 0))
  let reach = calc.max(far, ..near.map(cap => 1.15 * cap))
  if reach == 0 { reach = 1 }
  let at(v) = (left + side * (v.at(0) / reach), floor - side * (v.at(1) / reach))
  let ends = caps.map(cap => calc.min(cap, reach))
  let (right, top) = at(ends)
  place(dx: left, dy: top, rect(width: right - left, height: floor - top, fill: wash(good, 12%)))
  segment((left, floor), (left + side, floor), 0.7pt + muted)
  segment((left, floor), (left, ceiling), 0.7pt + muted)
  if caps.at(0) < reach { segment((right, floor), (right, top), 0.7pt + muted); put(right, floor + 9pt, $C$) }
  if caps.at(1) < reach { segment((left, top), (right, top), 0.7pt + muted); put(left - 8pt, top, $C$) }
  let room(way, limits) = calc.min(..step.pair.zip(limits).map(
    ((p, limit)) => if p.sign == way { limit - p.before.value } else { p.before.value },
  ))
  segment(at(moved(-room(-1, (reach, reach)))), at(moved(room(1, (reach, reach)))), dashed(muted))
  segment(at(moved(-room(-1, ends))), at(moved(room(1, ends))), 1.2pt + ink)
  arrow(at(moved(0)), at(moved(size)), accent, thickness: 2.2pt, head: 11)
  hoop(at(moved(0)), accent)
  bead(at(moved(size)), accent)
  let (first, second) = step.pair.map(p => term(p, $lambda_#p.n$))
  put(left + side / 2, floor + 11pt, first)
  put(left + 8pt, ceiling - 9pt, second)
  put(left - 5pt, floor + 7pt, $0$)
}

// The gain in D along that line. It is grey where the line has left the box.
#let gain-plot(step, left, right) = {
  let (size, slope, curvature) = (step.size, step.slope, step.curvature).map(v => v.value)
  let end = if step.peak == none { 1.5 * size } else if size > 0 { calc.min(2 * step.peak.value, 6 * size) } else { 2 * step.peak.value }
  if end == 0 { end = if curvature > 0 { 1 / curvature } else { 1 } }
  let gain(s) = s * (slope - curvature * s / 2)
  let (x, y) = (axis((end,), left, right), axis(range(21).map(k => gain(end * k / 20)), floor, ceiling + 4pt))
  let at(u, v) = (x(u), y(v))
  let room = if step.rooms.last() == none { end } else { calc.min(end, step.rooms.last().value) }
  place(dx: left, dy: ceiling, rect(width: x(room) - left, height: floor - ceiling, fill: wash(good, 12%)))
  segment(at(0, 0), at(end, 0), 0.7pt + muted)
  segment((left, floor), (left, ceiling), 0.7pt + muted)
  graph(gain, 0, end, at, 1.2pt + wash(muted, 60%))
  graph(gain, 0, room, at, 1.4pt + ink)
  segment(at(size, 0), at(size, gain(size)), dashed(accent))
  hoop(at(0, 0), accent)
  bead(at(size, gain(size)), accent)
  put(left + 10pt, ceiling - 9pt, $Delta D$)
  put(x(size), floor + 11pt, text(fill: accent, $s$))
}

// D after each step so far.
#let rise-plot(d, left, right) = {
  let (x, y) = (axis((calc.max(d.steps, 5),), left, right), axis((1000,), floor, ceiling + 4pt))
  let (first, ..rest) = d.curve.enumerate().map(((k, height)) => (x(k), y(height)))
  segment((left, floor), (right, floor), 0.7pt + muted)
  segment((left, floor), (left, ceiling), 0.7pt + muted)
  segment((left, y(1000)), (right, y(1000)), dashed(good))
  place(curve(stroke: 2pt + accent, curve.move(first), ..rest.map(corner => curve.line(corner))))
  bead((first, ..rest).last(), accent)
  put(left + 4pt, ceiling - 9pt, $D$)
  put(right - 24pt, ceiling - 7pt, text(fill: good, w.optimum))
  put((left + right) / 2, floor + 11pt, text(fill: muted, w.steps(d.steps)))
}

#let plots(d, width) = box(width: width, height: floor + 18pt, {
  set text(size: 12pt)
  if d.next == none { rise-plot(d, 16pt, width - 8pt) } else {
    square-plot(d.next, 16pt)
    let middle = (width + 130pt) / 2
    gain-plot(d.next, 134pt, middle - 12pt)
    rise-plot(d, middle + 12pt, width - 6pt)
  }
})

#let next-step(step) = {
  let stopper = step.pair.find(p => p.stops)
  block((if step.chosen { w.chosen } else { w.picked })(..step.pair.map(p => p.n)))
  beside(
    [#w.slope $m #eq(step.slope) #flat(step.slope)$],
    [#w.curvature $eta #eq(step.curvature) #flat(step.curvature)$],
    ..if stopper != none and step.peak != none { ($m\/eta #eq(step.peak) #flat(step.peak)$,) },
    $s #if stopper == none and step.size.value > 0 { $= m\/eta$ } #eq(step.size) #flat(step.size)$,
  )
  beside(..step.pair.map(p => term(p, $lambda_#p.n: #hedged(p.before) -> #hedged(p.after)$)))
  if stopper != none {
    note(w.clipped(term(stopper, $lambda_#stopper.n$), if stopper.sign < 0 { $0$ } else { $C$ }))
  }
  if step.size.value == 0 { note(w.stuck) }
}

#let result(d) = beside($D #eq(d.objective) #flat(d.objective)$, [#w.optimum $#eq(d.best) #flat(d.best)$])
#let plot(d, height) = drawn(formula, width => plots(d, width))

#let live(d) = {
  if d.next == none { block(verdict(true, w.done)) } else {
    next-step(d.next)
    if d.exhausted { note(w.exhausted) }
  }
  note(words-of("solver").table)
}
