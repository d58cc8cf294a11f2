#import "/kit/all.typ": *
#import "/kit/tasks.typ": *
#import "/evaluation/figures.typ": confusion, figure-table, roc-plot
#let w = words-of("imbalance")

#let formula = flow($hat(y) = sign(f(bold(x)) - tau)$)
#let derivation = (
  $#w.recall = #w.found / #w.rare$,
  $min half + sum_i C_i xi_i$,
  $C_i = C n / (k n_i)$,
)

#let plot(d, height) = {
  block(below: 0.6em, text(size: 13pt, strong(w.on-training)))
  set text(size: 12pt)
  let side = calc.clamp((height - 56pt).pt(), 100, 150) * 1pt
  grid(
    columns: (1fr, side + 48pt), align: horizon,
    {
      confusion(d, target: "view:")
      let (accuracy, recall, _) = d.figures
      align(center, text(size: 14pt)[#w.accuracy #accuracy, *#w.recall #recall*])
    },
    if d.roc == none { waiting((most: none)) } else { roc-plot(d.roc, side: side, here: d.here) },
  )
}

#let live(d) = {
  let ((found, missed), _) = d.confusion
  block(w.finds(found, found + missed, d.classes.first()))
  text(size: 13pt, figure-table((
    ([], w.accuracy, w.recall, w.precision),
    (w.yours($tau #eq(d.threshold) #flat(d.threshold)$), ..d.figures),
    ..if d.unweighted != none { ((w.same-c, ..d.unweighted),) },
    (w.always(d.classes.last()), ..d.guess),
  ), stressed: 2))
  note(w.curve)
  note(if soft { w.weights } else { w.hard })
}
