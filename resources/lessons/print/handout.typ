// The handout, from the same steps and words as the panel. svmgui/files/handout.py writes the request.
#import "/kit/all.typ": *
#import "/practice/problem.typ": ruled
#import "/kit/working.typ": working
#import "style.typ": on-paper
#import request.language + ".typ" as w

#let by-hand = words-of("by-hand")
#let title = if request.steps == () { w.by-hand } else { w.handout }
#show: on-paper.with(title, 10pt)

#let similarity = if not kernel { w.linear } else {
  $K(bold(x), bold(z)) = #kernel-formulas(request.similarity.name).formula(request.similarity.settings)$
}

= #title
#w.setting(request.count, if soft { w.soft-with($C = #num(request.C)$) } else { w.hard }, similarity)
#about-classes
#if request.trouble != none [\ *#request.trouble.at(0).* #request.trouble.at(1)]
#block(spacing: 1.2em, image(bytes(request.figure), format: "svg", width: 100%, alt: w.figure))

// A user's name for a feature. A word that is wider than its column may break anywhere.
#let named(name) = layout(room => {
  set text(font: ("Pretendard", "Droid Sans Fallback"))
  name.split(" ").map(word => {
    if measure(word).width > room.width { word.clusters().join(sym.zws) } else { word }
  }).join(" ")
})

#let solved = request.rows.any(p => "status" in p)
// With more than two features the type is smaller, and the status may wrap, to leave the numbers room.
#show table: set text(size: if dimension > 2 { 8pt } else { 10pt })
#ruled(
  (auto, ..with-dots(features.map(_ => 1fr), auto), auto) + if solved { (auto, auto, if dimension > 2 { 2.6fr } else { auto }) },
  table.header($i$, ..with-dots(request.axes.map(named), $dots.c$), $y$, ..if solved { ($y f(bold(x))$, $lambda$, w.status) }),
  ..request.rows.map(p => (
    $#p.n$, ..with-dots(p.x.map(flat), $dots.c$), text(fill: colour-of(p.y), signum(p.y)),
    ..if solved { (hedged(p.margin), hedged(p.weight), align(left, p.status)) },
  )).flatten(),
)
#if request.count > request.rows.len() { text(fill: muted, w.more-rows(request.count - request.rows.len())) }
#if is-shortened { text(fill: muted, w.more-columns(dimension - features.len())) }

// The steps are laid out for the panel, so they are set at its size and reduced to a column.
#let reduced(body) = layout(room => {
  let share = room.width / 400pt * 100%
  scale(share, origin: top + left, reflow: true, block(width: 400pt, text(size: 14pt, body)))
})

#for (k, (name, values, plotted)) in request.steps.enumerate() {
  import "/steps/" + name + ".typ" as step
  let words = words-of(name)
  block(breakable: false, above: 22pt, {
    block(width: 100%, stroke: (bottom: 0.6pt + rule), inset: (bottom: 5pt), heading(level: 2)[#(k + 1). #words.title])
    grid(
      columns: (1fr, 1.06fr), gutter: 14pt,
      reduced({
        step.formula
        for (formula, reason) in step.derivation.zip(words.reasons, exact: true) {
          block(below: 0.8em, above: 1.2em, reason)
          flow(formula)
        }
      }),
      if values != none {
        block(width: 100%, fill: rgb(request.colours.card), radius: 5pt, inset: 7pt, {
          text(size: 7.5pt, weight: "bold", fill: muted, w.numbers)
          reduced({
            if "result" in dictionary(step) { step.result(values) }
            if plotted { step.plot(values, 170pt) }
            step.live(values)
          })
        })
      },
    )
  })
}

#if request.working != none {
  if request.steps != () {
    block(above: 22pt, width: 100%, sticky: true, stroke: (bottom: 0.6pt + rule), inset: (bottom: 5pt), heading(level: 2)[#(request.steps.len() + 1). #by-hand.title])
  }
  block(above: 1.5em, by-hand.idea)
  working(request.working)
}
