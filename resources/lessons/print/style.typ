// The lessons' type, for pages that do not answer the mouse.
#import "/kit/setting.typ": *

#let styled(size, body) = {
  set text(font: "Pretendard", size: size, fill: ink, lang: request.language)
  set par(leading: 0.72em, spacing: 0.95em)
  show math.equation: set text(font: ("New Computer Modern Math", "Pretendard"))
  // Mathematics is a tenth larger, once: an equation marks those nested in it with an empty `alt`.
  show math.equation.where(alt: none): set text(size: 1.1em)
  show math.equation: set math.equation(alt: "")
  // A formula moves to the next line whole, with the particle or the full stop that follows it.
  show math.equation.where(alt: none): it => box(it) + sym.wj
  // Korean breaks between words, not inside them.
  show regex("[0-9]*[가-힣]+"): it => if request.language == "ko" { box(it) } else { it }
  // The marks that kit/spots.typ leaves for the window.
  show link: none
  show box.where(fill: rgb("#010203")): it => box(
    width: it.width, height: it.height, inset: it.inset, it.body,
  )
  body
}

#let on-paper(title, size, body) = {
  set document(title: title, date: none)
  set page(paper: "a4", margin: (x: 18mm, top: 16mm, bottom: 18mm), footer: context {
    set text(size: 8pt, fill: muted)
    [Margin Lab · #title #h(1fr) #counter(page).display("1 / 1", both: true)]
  })
  show heading.where(level: 1): set text(size: 17pt)
  show heading.where(level: 2): set text(size: 12pt)
  show heading: set block(below: 0.9em)
  styled(size, body)
}
