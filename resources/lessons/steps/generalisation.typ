#import "/kit/all.typ": *
#import "/kit/tasks.typ": *
#let w = words-of("generalisation")

#let formula = {
  flow($#text(w.left-out-error) <= frac(#text(w.support-vectors), n)$)
  if soft { align(center, note(w.provided)) }
}
#let derivation = (
  $lambda_i = 0 quad => quad f_(-i) = f$,
  $lambda_i = 0 quad => quad y_i f_(-i)(x_i) >= 1 > 0$,
  $\#{i : y_i f_(-i)(x_i) <= 0} <= \#{i : lambda_i > 0}$,
)

#let share(k, n) = {
  let percent = calc.round(100 * k / n, digits: 1)
  $#k\/#n #if calc.rem(1000 * k, n) == 0 { $=$ } else { $approx$ } #str(percent)%$
}

#let error-map(map, count) = {
  let known = map.rows.map(row => row.errors).flatten().filter(e => e != none)
  let (least, most) = (calc.min(count, ..known), calc.max(0, ..known))
  let cell(row, column, errors) = {
    let depth = if errors == none { 0 } else { calc.sqrt((errors - least) / calc.max(most - least, 1)) }
    let fill = if errors == least { good.transparentize(65%) } else { bad.transparentize(96% - 56% * depth) }
    let chosen = row.current and column.current
    spot("set:" + column.setting + row.setting, outset: 1pt, width: 100%, box(
      width: 100%, height: 20pt, radius: 3pt, fill: fill, stroke: if chosen { 2pt + mine },
      align(center + horizon, text(fill: ink, if errors == none [–] else [#errors])),
    ))
  }
  set text(size: 12pt, fill: muted)
  grid(
    columns: (auto, ..map.columns.map(_ => 1fr)), gutter: 2pt, align: center + horizon,
    ..map.rows.map(row => (
      box(inset: (right: 5pt), if row.gamma != none { flat(row.gamma) }),
      ..map.columns.zip(row.errors).map(((column, errors)) => cell(row, column, errors)),
    )).flatten(),
    box(inset: (right: 5pt, top: 4pt), if kernel [↑ gamma #h(4pt) $C$ →] else [$C$ →]),
    ..map.columns.map(column => box(inset: (top: 4pt), decade(column.power))),
  )
}

#let live(d) = {
  let (t, n) = (d.trials, d.count)
  if t == none { waiting(d) } else {
    set text(size: 13pt)
    rows(
      (1fr, auto),
      w.training, share(t.training, n - t.held),
      text(fill: mine, w.test), share(t.tested.at(t.fold - 1), t.held),
      [#w.crossed $#t.tested.map(str).join($+$)$], share(t.tested.sum(), n),
      w.left-out-error, share(t.alone, n),
      w.support-share, share(t.support, n),
    )
    if not t.pinned { note(w.unpinned) }
  }
  if d.map != none {
    caption(w.map(n))
    drawn(d.map.rows.map(row => row.errors.map(repr).join(" ")).join("; "), _ => error-map(d.map, n))
    note(w.optimistic)
  } else if t != none { waiting(d) }
}
