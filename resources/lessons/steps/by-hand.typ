#import "/kit/all.typ": *
#import "/kit/working.typ": working
#let w = words-of("by-hand")

#let formula = none
#let derivation = ()

// One point of the first guess. A click gives it its next role.
#let choice(p) = spot("view:" + str(p.id), outset: 0pt, box(
  radius: 5pt, inset: (x: 7pt, y: 5pt),
  fill: if p.role != "outside" { wash(colour-of(p.y), 20%) },
  stroke: if p.role == "outside" { 0.7pt + rule } else { 1.3pt + colour-of(p.y) },
  text(fill: colour-of(p.y), weight: "bold")[#p.n#if p.role == "at_c" [ C]],
))

#let live(d) = {
  if d.choices != () {
    note(w.choose)
    block(d.choices.map(choice).join([ ]))
  }
  set text(size: 13pt)
  working(d.lines)
  // Tall, so that it is still under the mouse after a few more lines.
  if d.more { block(spot("view:more", width: 100%, height: 150pt, outset: 0pt, pad(8pt, text(fill: accent, weight: "bold", w.more)))) }
}
