// Small charts. Whatever stands for a point is a spot, so it lights up with the point.
#import "setting.typ": *
#import "spots.typ": *
#import "numerals.typ": *
#import "layout.typ": drawn

// `body` centred on (x, y).
#let put(x, y, body) = place(
  dx: x - 100pt, dy: y - 20pt, box(width: 200pt, height: 40pt, align(center + horizon, body)),
)
#let segment(a, b, stroke) = place(line(start: a, end: b, stroke: stroke))
#let arrow(a, b, colour, thickness: 1.6pt, dash: none, head: 8) = {
  let (dx, dy) = ((b.at(0) - a.at(0)).pt(), (b.at(1) - a.at(1)).pt())
  let length = calc.sqrt(dx * dx + dy * dy)
  if length < 1 { return }
  let head = calc.min(head, length)
  let (ux, uy) = (dx / length * head * 1pt, dy / length * head * 1pt)
  let (x, y) = (b.at(0) - ux, b.at(1) - uy)
  segment(a, (x, y), (paint: colour, thickness: thickness, dash: dash))
  place(curve(
    fill: colour, curve.move(b), curve.line((x - 0.4 * uy, y + 0.4 * ux)),
    curve.line((x + 0.4 * uy, y - 0.4 * ux)), curve.close(),
  ))
}

// A function that takes the values' range, with 0 in it, onto start…end.
#let axis(values, start, end) = {
  let (low, high) = (calc.min(0, ..values), calc.max(0, ..values))
  value => start + (end - start) * if high > low { (value - low) / (high - low) } else { 0 }
}

// The graph of f from `low` to `high`, where `at` places (x, y) on the page.
#let graph(f, low, high, at, stroke) = {
  let (first, ..rest) = range(41).map(k => low + (high - low) * k / 40).map(x => at(x, f(x)))
  place(curve(stroke: stroke, curve.move(first), ..rest.map(corner => curve.line(corner))))
}
#let dashed(colour) = (paint: colour, thickness: 1pt, dash: "dashed")
#let bead(at, colour) = put(..at, circle(radius: 4pt, fill: colour))
#let hoop(at, colour) = put(..at, circle(radius: 4pt, fill: paper, stroke: 1.2pt + colour))

// One signed bar an item: (name, value, colour), and optionally (id, remark, fill).
#let bars(items, reach: (), names: 30%, remarks: 0%) = {
  let x = axis(items.map(item => item.value.value) + reach, 0%, 100%)
  set text(size: 13pt)
  stack(..items.map(item => {
    let ends = (x(0), x(item.value.value)).sorted()
    let fill = item.at("fill", default: item.colour)
    let bar = box(width: 100%, height: 20pt, {
      place(dx: ends.at(0), dy: 4pt, rect(width: ends.at(1) - ends.at(0), height: 12pt, fill: fill))
      place(dx: x(0), line(length: 20pt, angle: 90deg, stroke: 0.7pt + muted))
    })
    let row = grid(
      columns: (names, 1fr, auto, remarks), column-gutter: 6pt, align: horizon,
      text(fill: item.colour, item.name), bar,
      box(width: 92pt, align(right, text(size: if item.value.power == 0 { 1em } else { 0.8em }, hedged(item.value)))),
      pad(left: 4pt, text(size: 12pt, item.at("remark", default: none))),
    )
    if "id" in item { spot(points(item.id), outset: (x: 2pt), width: 100%, row) } else { row }
  }))
}
