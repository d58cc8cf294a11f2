// What svmgui/lesson/typst_render.py reads back out of the SVG's links: spots, which are regions
// that answer the mouse, and facts about the block, such as its plain text.
#import "setting.typ": accent, colour-of

#let anchor(url) = place(link(url, box(width: 1pt, height: 1pt)))
#let fact(kind, value) = anchor(kind + ":" + value)
#let plain-text(string) = for chunk in string.trim().codepoints().chunks(1000) { fact("text", chunk.join()) }

// A PNG preview has no links, so it is told which spots to highlight.
#let lit = if "lit" in sys.inputs { sys.inputs.lit.split() }
#let spot(url, body, outset: 2pt, ..size) = if lit == none {
  box(fill: rgb("#010203"), outset: outset, ..size, { anchor(url); body })
} else {
  let light = (fill: accent.transparentize(87%), stroke: accent.transparentize(55%), radius: 4pt)
  box(outset: outset, ..size, ..if url in lit { light }, body)
}
#let points(..ids) = "points:" + ids.pos().map(str).join(",")

// Mathematics that belongs to one point: in its colour, and lit when the point is.
#let term(p, body) = spot(
  points(p.id),
  text(fill: colour-of(p.y), top-edge: "bounds", bottom-edge: "bounds", $display(body)$),
)
