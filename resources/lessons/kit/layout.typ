// Ways to put formulas and remarks on the page.
#import "setting.typ": *

#let displayed(body, to, leading) = block(width: 100%, spacing: 1em, align(to, {
  set text(top-edge: "bounds", bottom-edge: "bounds")
  set par(leading: leading)
  body
}))

// A displayed formula that wraps at its operators.
#let flow(formula, to: center) = displayed($display(formula)$, to, 0.7em)

// Formulas in a row, which wraps between them.
#let beside(..formulas) = displayed(
  formulas.pos().map(f => box($display(#f)$)).join(h(1.6em, weak: true)), center, 0.9em,
)

// Drawn by code that depends on the layout; `said` is the same for a screen reader.
#let drawn(said, draw) = { metadata(said); layout(size => draw(size.width)) }

// What cannot wrap is made smaller.
#let fitted(body) = drawn(body, width => {
  let shrink = calc.min(1, width / measure(body).width) * 100%
  align(center, scale(shrink, reflow: true, box(width: measure(body).width, body)))
})

// What is taller than `height` is made smaller.
#let at-most(height, body) = if body != none {
  drawn(body, width => {
    let whole = block(width: width, align(start, body))
    align(center, scale(calc.min(1, height / measure(whole).height) * 100%, reflow: true, whole))
  })
}

// A chart under its title, `height` tall in all. `draw` takes the width and the height left to it.
#let titled(title, height, draw) = drawn(title, width => {
  let heading = block(width: width, text(size: 13pt, weight: "bold", title))
  stack(spacing: 10pt, heading, draw(width, height - measure(heading).height - 10pt))
})

// A displayed formula that is kept on one line.
#let unbroken(formula) = displayed(fitted($display(formula)$), center, 0.7em)

#let note(body) = block(text(size: 13pt, fill: muted, body))
#let caption(body) = block(above: 1.4em, below: 0.9em, strong(body))
#let verdict(passed, body) = text(fill: if passed { good } else { bad })[#if passed [✓] else [✗] #body]
#let rows(columns, ..cells) = grid(
  columns: columns, column-gutter: 10pt, row-gutter: 8pt, align: horizon, ..cells,
)
