// The type of every page, on screen and on paper.
#import "setting.typ": ink, request

#let typeface(size, body) = {
  set text(font: "Pretendard", size: size, fill: ink, lang: request.language)
  set par(leading: 0.72em, spacing: 0.95em)
  show math.equation: set text(font: ("New Computer Modern Math", "Pretendard"))
  // Mathematics is a tenth larger, once: an equation marks those nested in it with an empty `alt`.
  show math.equation.where(alt: none): set text(size: 1.1em)
  show math.equation: set math.equation(alt: "")
  // A formula moves to the next line whole, with the particle or the full stop that follows it.
  show math.equation.where(alt: none): it => box(it) + sym.wj
  show raw: set text(size: 1.1em)
  // Korean breaks between words, not inside them.
  if request.language == "ko" { show regex("[0-9]*[가-힣]+"): box; body } else { body }
}
