// The map over C and gamma. svmgui/lesson/evaluation_values.py writes its values.
#import "/kit/tasks.typ": *

// Red for no better than a guess, through the paper's colour, to green for no mistake.
// The scale is the same for all data, and finer near the top, where most models lie.
#let gain-colour(gain) = {
  let level = 2 * calc.pow(gain / 1000, 2) - 1
  if level < 0 { wash(bad, -38% * level) } else { wash(good, 48% * level) }
}

#let score-map(map) = {
  let cell(c) = spot(c.target, outset: 1pt, width: 100%, box(
    width: 100%, height: 1.7em, radius: 3pt,
    fill: if c.gain != none { gain-colour(c.gain) },
    stroke: if c.current { 2pt + mine } else { 0.5pt + rule },
    align(center + horizon, text(fill: ink, weight: if c.best { "bold" } else { "regular" }, c.text)),
  ))
  let said = map.cells.map(row => row.map(c => c.text).join(" ")).join("; ")
  drawn(said, _ => text(size: 0.86em, fill: muted, grid(
    columns: (auto, ..map.powers.map(_ => 1fr)), gutter: 2pt, align: center + horizon,
    ..map.gammas.zip(map.cells).map(((gamma, row)) => (
      box(inset: (right: 5pt), gamma), ..row.map(cell),
    )).flatten(),
    box(inset: (right: 5pt, top: 4pt), if map.gammas.first() != none [↑ gamma #h(4pt) $C$ →] else [$C$ →]),
    ..map.powers.map(power => box(inset: (top: 4pt), decade(power))),
  )))
  block(text(size: 0.9em, fill: muted, map.legend))
}
