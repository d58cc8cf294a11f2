// The step's part of one slide: its formula, what the scene has revealed, and its main picture or
// else its numbers. svmgui/files/lecture/slides.py writes the request.
#import "/kit/all.typ": *
#import "style.typ": styled
#import "/steps/" + request.step + ".typ" as step
#let words = words-of(request.step)

#set page(width: request.width * 1pt, height: auto, margin: (x: 4pt, y: 5pt), fill: none)
#show: styled.with(14pt)

#step.formula
#for (formula, reason) in step.derivation.zip(words.reasons).slice(0, calc.min(request.unfolded, step.derivation.len())) {
  block(below: 0.8em, above: 1.2em, reason)
  flow(formula)
}
#if request.revealed {
  block(words.question)
  block(inset: (left: 10pt, y: 3pt), stroke: (left: 2pt + accent), words.answer)
}
#if not request.lifted {
  line(length: 100%, stroke: 0.6pt + rule)
  about-classes
  if request.values == none { trouble }
  else {
    if request.result != none { step.result(request.result) }
    let plot = if request.plot != none { step.plot(request.plot, 240pt) }
    if plot == none { step.live(request.values) } else { block(width: 100%, plot) }
  }
}
