// Points whose features are pixels, and θ, as pictures. svmgui/lesson/images.py gives the values.
#import "all.typ": *
#let w = words-of("images")

// `shade` turns a percentage into a colour. A pixel that the model does not use is a dot.
#let picture(image, side, shade, frame) = {
  let cell = side / calc.max(image.len(), image.first().len())
  box(width: cell * image.first().len(), height: cell * image.len(), fill: paper, outset: 1pt, stroke: 1pt + frame, {
    for (r, row) in image.enumerate() {
      for (c, value) in row.enumerate().filter(((_, value)) => value != 0) {
        place(top + left, dx: c * cell, dy: r * cell, if value == none {
          pad(0.35 * cell, circle(radius: 0.15 * cell, fill: bad))
        } else { square(size: cell + 0.3pt, fill: shade(value)) })
      }
    }
  })
}

#let support-vector(p, side) = spot(points(p.id), align(center, stack(
  spacing: 4pt,
  picture(p.ink, side, value => wash(ink, value * 1%), rgb(p.colour)),
  text(size: 11pt, fill: rgb(p.colour), user-text(p.class, most: 4)),
)))

#let images(d) = {
  let shown = d.groups.map(array.len).sum()
  let columns = calc.max(..d.groups.map(array.len), 1)
  let said = d.groups.flatten().map(p => p.class).join(" ")
  block(below: 0.8em, strong(w.support(shown, d.support)))
  drawn(said, width => {
    let large = if d.theta == none { 0pt } else { 96pt }
    let side = calc.min(40pt, (width - large - 14pt) / columns - 7pt)
    let supports = stack(spacing: 7pt, ..d.groups.map(group => stack(
      dir: ltr, spacing: 7pt, ..group.map(p => support-vector(p, side)),
    )))
    let weights = if d.theta != none {
      let shade(value) = wash(colour-of(value), calc.abs(value) * 1%)
      align(center, stack(spacing: 5pt, picture(d.theta, large, shade, muted), $theta$))
    }
    grid(columns: (1fr, large + 2pt), pad(left: 2pt, supports), weights)
  })
  note({
    if combined { w.focus } else if d.theta != none {
      w.weights(..d.sides.zip((positive, negative)).map(((name, colour)) => text(fill: colour, user-text(name))))
      if d.standardised [ #w.standardised]
    } else if kernel { w.no-theta }
    if d.unused [ #w.unused]
  })
}
