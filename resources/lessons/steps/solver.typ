#import "/kit/all.typ": *
#import "/kit/tasks.typ": *
#let w = words-of("solver")

#let formula = flow($D(lambda) = sum_i lambda_i - 1/2 sum_i sum_k lambda_i lambda_k y_i y_k thin similar(bold(x)_i, bold(x)_k)$)
#let derivation = (
  $#text(w.slope) = 1 - y_i f(bold(x)_i)$,
  $y_i f(bold(x)_i) < 1 #if soft { $, thick lambda_i < price$ } quad => quad lambda_i ↑$,
  $y_i f(bold(x)_i) > 1, thick lambda_i > 0 quad => quad lambda_i ↓$,
  $D(lambda) = objective$,
)

#let rise(d, width, height) = box(width: width, height: height, {
  let x(k) = 24pt + (width - 40pt) * k / d.pivots
  let y(at) = height - 20pt - (height - 36pt) * at / 1000
  let here = calc.min(d.frame, d.pivots)
  let joined(stops, stroke) = place(curve(
    stroke: stroke, curve.move((x(0), y(0))), ..stops.map(((k, at)) => curve.line((x(k), y(at)))),
  ))
  set text(size: 11pt, fill: muted)
  segment((x(0), y(0)), (x(d.pivots), y(0)), 0.7pt + muted)
  segment((x(0), y(1000)), (x(d.pivots), y(1000)), (paint: good, thickness: 1pt, dash: "dashed"))
  place(dx: x(0), dy: 2pt, text(fill: good)[#w.optimum #hedged(d.best)])
  joined(d.curve, 1.5pt + rule)
  joined(d.curve.filter(stop => stop.at(0) < here) + ((here, d.height),), 2pt + accent)
  put(x(here), y(d.height), circle(radius: 4pt, fill: accent))
  put(9pt, y(500), $D$)
  put(x(0), height - 8pt, [0])
  put(x(d.pivots / 2), height - 8pt, w.pivots)
  put(x(d.pivots), height - 8pt, str(d.pivots))
})

#let plot(d, height) = if d.frame != none { drawn(w.pivots, width => rise(d, width, calc.min(height, 170pt))) }

#let live(d) = if d.frame == none { waiting(d) } else {
  if d.frame == 0 { block(w.start) } else if d.frame > d.pivots {
    block(w.done(d.pivots))
    lambdas-of(d)
    remarks(d)
  } else {
    let (p, q) = (d.entering, d.changed)
    let margin = term(p, $y_#p.n f(bold(x)_#p.n) #eq(p.margin) #flat(p.margin)$)
    block[
      #if p.margin.value < 1 { w.short(p.n, margin) } else { w.clear(p.n, margin) }
      #if d.event == "freed" { w.freed } else {
        w.bounded(term(q, $lambda_#q.n$), if q.bound.value == 0 { $0$ } else if weighted { $C_#q.n$ } else { $C$ })
      }
    ]
    flow($D #eq(d.objective) #num(d.objective)$)
    lambdas-of(d)
    note(w.table)
  }
}
