// A problem sheet, its key, both, or a later part of the key. svmgui/files/sheet.py writes the request.
#import "/kit/setting.typ": *
#import "/kit/numerals.typ": flat, signum
#import "/practice/problem.typ": w, statement, data-table, questions, ruled
#import "/practice/plot.typ": plot
#import "/practice/worked.typ": answers
#import "/kit/working.typ": working
#import "style.typ": on-paper

// The seed, a level and a number each lead to the answers, so they go only where those go.
#let keyed = request.solutions != ()
#let own = request.variants
#show: on-paper.with(w.sheet(if keyed { request.seed }), 10pt)

#let title(k, p) = grid(
  columns: (1fr, auto), align: bottom, stroke: (bottom: 0.6pt + rule), inset: (bottom: 5pt),
  heading(level: 2, if own { w.variant(k + 1) } else { w.problem(k + 1) }),
  if keyed and not own { text(size: 9pt, fill: muted, w.origin(p.level, p.number)) },
)
#let name-line = grid(columns: (1fr, auto), align: bottom, [= #w.problems], [#w.name #box(line(length: 50mm, stroke: 0.5pt))])

// A row for each point, as a variant may have 20 points and 10 features.
#let variant-table(p) = {
  let cells(x) = x.map(v => flat(v))
  set text(size: if p.query.len() > 5 { 0.75em } else { 1em })
  ruled(
    p.query.len() + 2,
    $i$, ..range(p.query.len()).map(k => if p.query.len() == 1 { $x$ } else { $x_#(k + 1)$ }), $y$,
    ..p.points.map(q => ($#q.n$, cells(q.x), text(fill: colour-of(q.y), signum(q.y)))).flatten(),
    w.new-point, ..cells(p.query), [?],
  )
}
#let table-and-grid(p, size, ..drawn) = if p.grid == none { variant-table(p) } else {
  grid(columns: (1fr, auto), gutter: 16pt, variant-table(p), plot(p, size, ..drawn))
}

#let variant-page(k, p) = {
  pagebreak(weak: true)
  name-line
  title(k, p)
  par(p.statement)
  if request.question != "" {
    for line in request.question.split("\n") { par(line) }
  } else {
    let asked = w.questions($(#p.query.map(flat).join([#sym.comma ]))$)
    if not p.theta { asked.at(1) = w.intercept-only }
    enum(numbering: "(a)", spacing: 0.9em, ..asked)
  }
  v(6pt)
  table-and-grid(p, 95mm, blank: true)
}

#let problem-pages = {
  name-line
  text(fill: muted, w.instructions)
  for (k, p) in request.problems.enumerate() {
    context block(height: (page.height - 65mm) / 2, breakable: false, above: 14pt, below: 0pt, {
      title(k, p)
      grid(columns: (1fr, auto), gutter: 16pt, { statement(p); data-table(p); questions(p) }, plot(p, 72mm, blank: true))
    })
  }
}

#let answer-table(rows) = {
  set text(size: 8.5pt)
  let listed(items) = items.map(box).join(", ")
  let ends(items) = if items.len() == 1 { items.first() } else { w.range-of(..items.map(box)) }
  let columns = (
    (w.support-vectors, a => listed(a.support)),
    (w.their-lambdas, a => listed(a.lambdas) + a.remark.map(words => text(fill: muted)[ (#words)]).join()),
    ..if rows.any(a => a.theta != ()) { (($theta$, a => listed(a.theta)),) },
    ($theta0$, a => ends(a.theta0)),
    (w.width, a => listed(a.width)),
    ($f(bold(x))$, a => ends(a.score)),
    ($hat(y)$, a => listed(a.label)),
  )
  table(
    columns: columns.len() + 1, inset: (x: 0.7em, y: 0.5em),
    stroke: (_, y) => (bottom: if y == 0 { 0.6pt + muted } else { 0.5pt + rule }),
    table.header([], ..columns.map(((heading, _)) => heading)),
    ..rows.enumerate().map(((k, a)) => (strong(str(k + 1)), columns.map(((_, cell)) => [#cell(a)])))
      .flatten().map(table.cell.with(breakable: false)),
  )
}

#if request.problems != () {
  if own { for (k, p) in request.problems.enumerate() { variant-page(k, p) } } else { problem-pages }
}

#if keyed {
  pagebreak(weak: true)
  if request.answers != () {
    [= #w.key]
    answer-table(request.answers)
  }
  set text(size: 9pt)
  for (k, p, s) in request.solutions {
    let drawn = (curves: s.at("curves", default: ()), weights: s.weights)
    block(breakable: false, above: 18pt, {
      title(k, p)
      if own { table-and-grid(p, 62mm, ..drawn) } else {
        grid(columns: (1fr, 62mm), gutter: 16pt, { data-table(p); answers(p, s) }, plot(p, 62mm, ..drawn))
      }
    })
    working(s.working)
  }
}
