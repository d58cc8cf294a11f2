// Sets one block of one step. svmgui/lesson/blocks.py writes the request.
// A step's formulas are in steps/, and its words in one file for each language.
#import "kit/all.typ": *
#import "kit/plain.typ": plain
#import "kit/terms.typ": with-terms
#import "kit/type.typ": typeface
#import "steps/" + request.step + ".typ" as step
#let words = words-of(request.step)

// A PNG preview is on its card's colour, as an opaque picture is quicker to encode.
#let ground = if "lit" in sys.inputs { rgb(request.colours.card) }
#let edge = 5pt
#set page(width: request.width * 1pt, height: auto, margin: (x: 4pt, y: edge), fill: ground)
#show: typeface.with(14pt)

#let live(numbers) = {
  if request.values == none { trouble } else { numbers(request.values) }
}

#let part = request.part
#let body = if part == "title" {
  pad(bottom: 2pt, text(size: 19pt, weight: "bold", words.title))  // room for a subscript
} else if part == "idea" {
  words.idea
  step.formula
} else if part == "words" {
  words.idea
} else if part == "formula" {
  step.formula
} else if part == "derivation" {
  let lines = step.derivation.zip(words.reasons, exact: true)
  fact("lines", str(lines.len()))
  for (formula, reason) in lines.slice(0, calc.min(request.unfolded, lines.len())) {
    block(below: 0.8em, above: 1.2em, reason)
    flow(formula)
  }
} else if part == "result" {
  if request.values != none { step.result(request.values) }
} else if part == "plot" {
  let height = request.height * 1pt - 2 * edge
  if request.values != none { at-most(height, step.plot(request.values, height)) }
} else if part == "live" {
  about-classes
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

// A preview has no links, and a drag should not wait for them.
#if "lit" in sys.inputs { body } else { with-terms(body) }
#if "lit" not in sys.inputs { plain-text(plain(body)) }
