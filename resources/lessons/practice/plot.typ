// A problem's grid: blank, or with its points and the curves of a classifier.
#import "/kit/setting.typ": *

#let plot(p, size, blank: false, curves: (), weights: none, boundary: ink) = {
  let (low, high) = p.grid
  let edge = 14pt
  let unit = (size - 2 * edge) / (high - low)
  let at(x1, x2) = (edge + (x1 - low) * unit, edge + (high - x2) * unit)
  let put(at, body, dx: 0pt, dy: 0pt) = place(
    dx: at.at(0) + dx - 20pt, dy: at.at(1) + dy - 20pt,
    box(width: 40pt, height: 40pt, align(center + horizon, body)),
  )
  let step = p.at("step", default: 1)  // the side of a cell; the grid's ends and the curves are in cells
  let spot(x) = at(..x.map(v => v.value / step))
  let tick(k) = str(calc.round(k * step, digits: 12))
  set text(size: 0.85em, fill: muted)
  block(width: size, height: size, {
    for k in range(low, high + 1) {
      let stroke = if k == 0 { 0.8pt + muted } else { 0.5pt + wash(muted, 30%) }
      place(line(start: at(k, low), end: at(k, high), stroke: stroke))
      place(line(start: at(low, k), end: at(high, k), stroke: stroke))
      put(at(k, low), dy: 8pt, tick(k))
      put(at(low, k), dx: -8pt, tick(k))
    }
    put(at(high, 0), dx: 9pt, $x_1$)
    put(at(0, high), dy: -8pt, $x_2$)
    for (level, through) in curves {
      let (first, ..rest) = through.map(x => at(..x))
      let stroke = if level == 0 { 1.4pt + boundary } else {
        (paint: colour-of(level), thickness: 0.8pt, dash: "dashed")
      }
      place(curve(stroke: stroke, curve.move(first), ..rest.map(curve.line)))
    }
    if not blank {
      for q in p.points {
        if weights != none and weights.at(q.n - 1).value > 0 { put(spot(q.x), circle(radius: 6.5pt, stroke: 0.7pt + ink)) }
        put(spot(q.x), marker(q.y, 6.5pt))
        put(spot(q.x), dx: 8pt, dy: 8pt, text(fill: ink, str(q.n)))
      }
      put(spot(p.query), text(size: 11pt, fill: ink)[★])
    }
  })
}
