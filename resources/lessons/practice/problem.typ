// A problem as it is set. svmgui/lesson/practice/values.py gives `p`.
#import "/kit/words.typ": *
#import request.language + ".typ" as w

#let statement(p) = if p.kernel {
  w.quadratic($K(bold(x), bold(z)) = (dotted(bold(x), bold(z)))^2$, $phi(bold(x)) = (x_1^2, thin sqrt(2) x_1 x_2, thin x_2^2)$)
} else if p.C != none {
  w.soft-margin($C = #flat(p.C)$, p.strays.map(str).join(", "))
} else { w.hard-margin }

#let ruled(columns, ..cells) = table(
  columns: columns, align: center + horizon, inset: (x: 0.55em, y: 0.45em),
  stroke: (_, y) => if y == 0 { (bottom: 0.6pt + muted) } else { (bottom: 0.5pt + rule) }, ..cells,
)

#let data-table(p) = ruled(
  p.points.len() + 1,
  $i$, ..p.points.map(q => $#q.n$),
  $x_1$, ..p.points.map(q => flat(q.x.at(0))),
  $x_2$, ..p.points.map(q => flat(q.x.at(1))),
  $y$, ..p.points.map(q => text(fill: colour-of(q.y), signum(q.y))),
)

#let questions(p) = enum(numbering: "(a)", spacing: 0.9em, ..w.questions(tuple(p.query)))
