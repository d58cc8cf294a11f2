// A problem sheet and its key. svmgui/files/sheet.py writes the request.
#import "/kit/setting.typ": *
#import "/practice/problem.typ": w, statement, data-table, questions
#import "/practice/plot.typ": plot
#import "/practice/worked.typ": answers
#import "/kit/working.typ": working
#import "style.typ": on-paper

#show: on-paper.with(w.sheet(request.seed), 10pt)

#let title(k, p) = grid(
  columns: (1fr, auto), align: bottom, stroke: (bottom: 0.6pt + rule), inset: (bottom: 5pt),
  heading(level: 2, w.problem(k + 1)), text(size: 9pt, fill: muted, w.origin(p.level, p.number)),
)

#grid(columns: (1fr, auto), align: bottom, [= #w.problems], [#w.name #box(line(length: 50mm, stroke: 0.5pt))])
#text(fill: muted, w.instructions)

#for (k, (p, _)) in request.problems.enumerate() {
  block(height: 116mm, breakable: false, above: 14pt, below: 0pt, {
    title(k, p)
    grid(columns: (1fr, auto), gutter: 16pt, { statement(p); data-table(p); questions(p) }, plot(p, 72mm, blank: true))
  })
}

#pagebreak(weak: true)
= #w.key
#for (k, (p, s)) in request.problems.enumerate() {
  block(breakable: false, above: 18pt, {
    set text(size: 9pt)
    title(k, p)
    grid(columns: (1fr, 62mm), gutter: 16pt, answers(p, s), plot(p, 62mm, curves: s.curves, weights: s.weights))
  })
  text(size: 9pt, working(s.working))
}
