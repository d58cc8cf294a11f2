#import "/kit/all.typ": *
#import "/kit/tasks.typ": *
#import "/evaluation/map.typ": score-map
#let w = words-of("generalisation")

#let formula = none  // both formulas are under their numbers, which leaves the map its room
#let derivation = (
  $lambda_i = 0 quad => quad f_(-i) = f$,
  $lambda_i = 0 quad => quad y_i f_(-i)(bold(x)_i) >= 1 > 0$,
  $\#{i : y_i f_(-i)(bold(x)_i) <= 0} <= \#{i : lambda_i > 0}$,
)

#let share(k, n) = if n == 0 [–] else {
  let percent = calc.round(100 * k / n, digits: 1)
  $#k\/#n #if calc.rem(1000 * k, n) == 0 { $=$ } else { $approx$ } #str(percent)%$
}

#let result(d) = if d.trials != none {
  let t = d.trials
  set text(size: 13pt)
  rows(
    (1fr, auto),
    w.training, share(t.training, d.count - t.held),
    text(fill: mine, w.test), share(t.tested.at(t.fold - 1), t.held),
  )
}

#let live(d) = {
  let (t, alone, n) = (d.trials, d.alone, d.count)
  if t == none { waiting(d + (most: none)) } else {
    set text(size: 13pt)
    rows(
      (1fr, auto),
      [#w.crossed: $#t.tested.map(str).join($+$)$], share(t.tested.sum(), n),
      ..if alone != none { (w.left-out-error, share(alone.wrong, n)) },
      w.support-share, share(d.support, n),
    )
    if d.most != none { note(w.too-many(d.most)) } else if alone == none { waiting(d) } else {
      if not alone.pinned { note(w.unpinned) }
      if d.refitted { note(w.refitted) }
    }
  }
  flow($#text(w.crossed) = 1/n sum_(k=1)^5 \#{i in F_k : y_i f_(-F_k)(bold(x)_i) <= 0}$)
  flow($#text(w.left-out-error) <= frac(#text(w.support-vectors), n)$)
  if soft { align(center, note(w.provided)) }
  if d.map != none {
    if d.many { note(w.all-classes) }
    note(words-of("evaluation").optimistic)
  } else if t != none and (alone != none or d.most != none) { waiting(d + (most: none)) }
}

#let plot(d, height) = if d.map != none {
  set text(size: 13pt)
  block(below: 8pt, strong(w.map))
  score-map(d.map)
}
