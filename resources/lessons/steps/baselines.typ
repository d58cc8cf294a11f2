#import "/kit/all.typ": *
#import "/kit/tasks.typ": *
#import "/evaluation/figures.typ": figure-table
#let w = words-of("baselines")

#let formula = flow($min half + #if weighted { $sum_i C_i$ } else { $C sum_i$ } ell(m_i), quad m_i = y_i f(bold(x)_i)$)
#let derivation = (
  $ell(m) = max(0, thin 1 - m)$,
  $ell(m) = ln(1 + e^(-m)), quad P(y = +1) = 1 \/ (1 + e^(-f))$,
  $ell(m) = max(0, thin -m)$,
)

// The strokes are those of svmgui/ui/canvas/layers/comparisons.py.
#let kinds = (
  svm: (paint: ink, dash: none, loss: m => calc.max(0, 1 - m)),
  logistic: (paint: mine, dash: (8pt, 5pt), loss: m => calc.ln(1 + calc.exp(-m))),
  perceptron: (paint: good, dash: (10pt, 3pt, 2pt, 3pt), loss: m => calc.max(0, -m)),
  knn: (paint: muted, dash: (2.5pt, 3pt)),
)
#let pen(name) = (paint: kinds.at(name).paint, dash: kinds.at(name).dash, thickness: 1.8pt)
#let sample(name) = box(width: 30pt, baseline: -0.3em, line(length: 24pt, stroke: pen(name)))

#let loss-plot(d, width, height) = box(width: width, height: height, {
  let (low, high) = (-2, 4)
  let x = axis((low, high), 12pt, width - 12pt)
  let y = axis((1 - low,), height - 20pt, 4pt)
  set text(size: 11pt, fill: muted)
  segment((x(low), y(0)), (x(high), y(0)), 0.7pt + muted)
  segment((x(0), y(0)), (x(0), 0pt), 0.7pt + muted)
  for tick in range(low, high) { put(x(tick), height - 8pt, $#tick$) }
  for tick in (1, 2) { put(x(0) + 8pt, y(tick) - 3pt, $#tick$) }
  put(x(high) - 6pt, height - 8pt, $m$)
  put(x(0) + 18pt, 8pt, $ell(m)$)
  for (k, name) in ("svm", "logistic", "perceptron").enumerate() {
    let (paint, loss, ..) = kinds.at(name)
    let (start, ..rest) = range(10 * low, 10 * high + 1).map(m => (x(m / 10), y(loss(m / 10))))
    place(curve(stroke: pen(name), curve.move(start), ..rest.map(curve.line)))
    place(dx: x(1.3), dy: 4pt + 17pt * k, text(size: 12pt, fill: paint)[#sample(name)#w.losses.at(k)])
    let m = if d.rows != none { d.rows.at(k).loss.first().value }
    if m != none and low <= m and m <= high {
      put(x(m), y(loss(m)), spot(points(d.point.id), circle(radius: 4pt, fill: paint)))
    }
  }
})

#let plot(d, height) = drawn(w.losses.join(", "), width => loss-plot(d, width, calc.min(height, 150pt)))

#let live(d) = {
  if d.rows == none { return waiting((most: none)) }
  let n = d.point.n
  text(size: 13pt, figure-table((
    ([], w.mistakes, spot(points(d.point.id), $m_#n$), $ell(m_#n)$),
    ..d.rows.map(row => (
      [#sample(row.name)#row.title#if not row.converged [\*]], str(row.wrong),
      ..if row.loss == none { ([–], [–]) } else { row.loss.map(hedged) },
    )),
  )))
  note(w.about-table(d.count, n))
  if d.rows.any(row => not row.converged) { note(w.stopped) }
  w.probability($f #eq(d.odds) #flat(d.odds)$, d.probability, user-text(d.positive))
  if d.score != none [ #w.no-probability($f #eq(d.score) #flat(d.score)$)]
  if not soft { note(w.hard) }
  if kernel { note(w.no-kernel) }
}
