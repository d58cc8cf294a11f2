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
  // Korean breaks only at spaces. A word is kept whole, with its brackets and its particle, and
  // is joined to whatever follows it without a space.
  if request.language == "ko" {
    let letters = "[^\\s" + sym.wj + "]*"
    show regex(letters + "[가-힣]" + letters): it => box(it) + sym.wj
    show selector.or(strong, raw): it => it + sym.wj
    body
  } else { body }
}
