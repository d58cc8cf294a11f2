// The parts of an evaluation, for the window and for paper. Sizes follow the text's.
#import "/kit/all.typ": *
#let w = words-of("evaluation")

#let remark(body) = block(text(size: 0.9em, fill: muted, body))
#let section(title, body) = block(breakable: false, above: 1.5em, width: 100%, {
  block(below: 0.9em, strong(title))
  body
})

// Headings, then rows that begin with their name. The column `stressed` is bold.
#let figure-table(table, stressed: none) = {
  let (headings, ..rows) = table
  grid(
    columns: (1fr, ..headings.slice(1).map(_ => auto)), inset: (y: 0.4em, left: 0.7em, right: 0.2em),
    align: (x, y) => horizon + if x == 0 { left } else { right },
    stroke: (x, y) => (bottom: 0.6pt + rule),
    ..headings.map(heading => text(size: 0.9em, fill: muted, heading)),
    ..rows.map(row => row.enumerate().map(((k, cell)) => {
      if k == 0 { h(-0.7em) }
      if k == stressed { strong(cell) } else { cell }
    })).flatten(),
  )
}

#let overview(e) = {
  figure-table(e.figures, stressed: 2)
  for warning in e.warnings { block(text(fill: bad, warning)) }
}

// A cell is tinted by its share of its true class, so that a small class shows as much as a large.
#let confusion(e, target: "cell:") = {
  let (names, count) = (e.classes, e.classes.len())
  let said = names.zip(e.confusion).map(((name, row)) => name + ": " + row.map(str).join(" ")).join("; ")
  drawn(said, width => {
    let em = text.size
    let small(body) = text(size: if count > 12 { 0.7 * em } else { 0.86 * em }, body)
    let widest = calc.max(..names.map(name => measure(small(name)).width))
    let side = calc.min((width - widest - 2.2 * em) / count - 2pt, 5.5 * em)
    let digits = str(calc.max(..e.confusion.flatten())).len()
    let cell(i, j, n) = {
      let share = calc.sqrt(n / calc.max(1, e.confusion.at(i).sum()))
      let tile = box(
        width: side, height: calc.min(side, if count > 5 { 1.6 * em } else { 2.2 * em }), radius: 3pt,
        fill: if n > 0 { wash(if i == j { good } else { bad }, 8% + 36% * share) }, stroke: 0.5pt + rule,
        align(center + horizon, text(size: calc.min(em, 1.45 * side / digits, 0.8 * side), fill: if n > 0 { ink } else { muted }, str(n))),
      )
      spot(target + str(i) + "," + str(j), outset: 1pt, tile)
    }
    let heading(name) = if widest > side { rotate(-90deg, reflow: true, box(width: widest + 1pt, align(left, small(name)))) } else { small(name) }
    align(center, grid(
      columns: (1.4 * em, widest + 0.5 * em, ..names.map(_ => side)), gutter: 2pt, align: center + horizon,
      [], [], grid.cell(colspan: count, inset: (bottom: 4pt), text(fill: muted, small(w.predicted))),
      [], [], ..names.map(name => grid.cell(align: center + bottom, inset: (bottom: 3pt), heading(name))),
      grid.cell(rowspan: count, rotate(-90deg, reflow: true, text(fill: muted, small(box(w.actual))))),
      ..e.confusion.enumerate().map(((i, row)) => (
        grid.cell(align: right + horizon, inset: (right: 3pt), small(names.at(i))),
        ..row.enumerate().map(((j, n)) => cell(i, j, n)),
      )).flatten(),
    ))
  })
}

// `here` is the point of one threshold, if there is one to mark.
#let roc-plot(r, side: 13em, here: none) = {
  let gap = 3em
  let at(x, y) = (gap + side * x / 1000, 0.5em + side * (1 - y / 1000))
  let label(x, y, body) = put(x, y, text(size: 0.86em, fill: muted, body))
  drawn("AUC " + r.auc, _ => align(center, box(width: side + gap + 1em, height: side + 3em, align(left, {
    place(dx: gap, dy: 0.5em, square(width: side, stroke: 0.7pt + muted))
    segment(at(0, 0), at(1000, 1000), (paint: muted, thickness: 0.8pt, dash: "dashed"))
    place(curve(
      stroke: (paint: accent, thickness: 2pt, join: "round"),
      curve.move(at(0, 0)), ..r.curve.map(point => curve.line(at(..point))),
    ))
    for (tick, name) in ((0, "0"), (500, "0.5"), (1000, "1")) {
      label(at(tick, 0).first(), side + 1.3em, name)
      label(gap - 1em, at(0, tick).last(), name)
    }
    label(gap + side / 2, side + 2.5em, w.false-positives)
    label(0.4em, 0.5em + side / 2, rotate(-90deg, w.true-positives))
    put(..at(700, 120), strong("AUC " + r.auc))
    if here != none { put(..at(..here), circle(radius: 5pt, fill: mine, stroke: 1.2pt + paper)) }
  }))))
}

#let roc(r) = { roc-plot(r); remark(w.diagonal) }

#let by-class(e) = { figure-table(e.by_class); remark(w.precision-and-recall) }

#let comparison(e) = if e.comparison != () {
  section(w.comparison, { figure-table(e.comparison, stressed: 2); e.comparison_notes.map(remark).join() })
}
