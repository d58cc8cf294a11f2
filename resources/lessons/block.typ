// Sets one block of one step. svmgui/lesson/blocks.py writes the request.
// A step's formulas are in steps/, and its words in one file for each language.
#import "kit/all.typ": *
#import "kit/plain.typ": plain
#import "steps/" + request.step + ".typ" as step
#let words = words-of(request.step)

#set page(width: request.width * 1pt, height: auto, margin: (x: 4pt, y: 5pt), fill: none)
#set text(font: "Pretendard", size: 14pt, fill: ink, lang: request.language)
#set par(leading: 0.72em, spacing: 0.95em)
#show math.equation: set text(font: ("New Computer Modern Math", "Pretendard"))
// Mathematics is a tenth larger, once: an equation marks those nested in it with an empty `alt`.
#show math.equation.where(alt: none): set text(size: 1.1em)
#show math.equation: set math.equation(alt: "")
// A formula moves to the next line whole, with the particle or the full stop that follows it.
#show math.equation.where(alt: none): it => box(it) + sym.wj
#show raw: set text(size: 1.1em)
// Korean breaks between words, not inside them.
#show regex("[0-9]*[가-힣]+"): it => if request.language == "ko" { box(it) } else { it }

#let live(numbers) = {
  if request.obstacle != none { return common.obstacles.at(request.obstacle) }
  if request.values == none { trouble } else { numbers(request.values) }
}

#let part = request.part
#let body = if part == "idea" {
  block(below: 1.1em, text(size: 19pt, weight: "bold", words.title))
  words.idea
  step.formula
} else if part == "derivation" {
  let lines = step.derivation.zip(words.reasons, exact: true)
  fact("lines", str(lines.len()))
  for (formula, reason) in lines.slice(0, calc.min(request.unfolded, lines.len())) {
    block(below: 0.8em, above: 1.2em, reason)
    flow(formula)
  }
} else if part == "live" {
  live(step.live)
} else if part == "details" {
  if request.values != none { step.details(request.values) }
} else if part == "question" {
  words.question
  if request.revealed { block(inset: (left: 10pt, y: 3pt), stroke: (left: 2pt + accent), words.answer) }
} else {
  for (question, answer) in words.asked {
    block(above: 1.3em, below: 0.8em, strong(question))
    answer
  }
}

#body
#if sys.inputs.described != "" {
  for chunk in plain(body).trim().codepoints().chunks(1000) { fact("text", chunk.join()) }
}
