// Sets the lines of a working. Their words and numbers come from svmgui/working/script.
#import "setting.typ": *
#import "spots.typ": spot, points

#let script(string) = if string.match(regex("^[a-z]$")) != none { [#symbol(string)] } else if string == "T" { $top$ } else { $#string$ }

#let token((kind, string, below, above), stacked) = {
  let base = if kind == "fraction" {
    let (top, bottom) = string.split("/")
    if stacked { math.frac($#top$, $#bottom$) } else { $#top\/#bottom$ }
  } else if kind == "root" { math.sqrt($#string$) }
  else if kind == "number" { $#string$ }
  else if string == "Σ" { math.class("normal", [#symbol("Σ")]) }
  else if string == "·" { h(0.17em) + math.class("normal", [#sym.dot.op]) + h(0.17em) }
  else if kind == "tall" { math.class(if string == "(" { "opening" } else { "closing" }, math.stretch([#symbol(string)], size: 2em)) }
  else if string in ("‖", "/") { math.class("normal", [#symbol(string)]) }
  else if string == "x" and below.match(regex("[0-9]")) == none { math.bold[#symbol("x")] }  // a point, not a coordinate
  else { [#symbol(string)] }
  if below == "" and above == "" { return base }
  math.attach(base, ..if below != "" { (b: below.clusters().map(script).join()) }, ..if above != "" { (t: script(above)) })
}

// Brackets round a fraction grow one by one, as a line cannot break inside a matched pair.
#let with-tall-brackets(tokens) = {
  let open = ()
  for (k, (kind, string, ..)) in tokens.enumerate() {
    if string == "(" { open.push(k) }
    else if kind == "fraction" { for start in open { tokens.at(start).at(0) = "tall" } }
    else if string == ")" { tokens.at(k).at(0) = tokens.at(open.pop()).at(0) }
  }
  tokens
}

#let maths(tokens, stacked: true) = (if stacked { with-tall-brackets(tokens) } else { tokens }).map(t => token(t, stacked)).join()
#let sentence(words) = for piece in words { if type(piece) == str { piece } else { $#maths(piece, stacked: false)$ } }
#let mark(passed) = if passed != none { text(fill: if passed { good } else { bad }, if passed [✓] else [✗]) }

// Breaks a row between formulas or before a ⇒, and at other operators only if it must.
#let wrapping(formulas) = layout(room => {
  set text(top-edge: "bounds", bottom-edge: "bounds")
  set par(leading: 0.6em)
  let then = ("symbol", "⇒", "", "")
  let whole(tokens) = {
    let body = $display(#maths(tokens))$
    if measure(body).width < room.width { box(body) } else { block(spacing: 0.6em, body) }
  }
  let stages(tokens) = tokens.split(then).enumerate().map(((k, stage)) => whole((then,) * calc.min(k, 1) + stage))
  formulas.map(tokens => stages(tokens).join(h(0.3em, weak: true))).join(h(1.3em, weak: true))
})

#let matrix(line) = {
  let cell(i, k, tokens) = {
    let ids = (i, k).filter(n => n > 0).map(n => line.ids.at(n - 1)).dedup()
    let body = text(fill: if i == 0 or k == 0 { muted } else { ink }, $#maths(tokens, stacked: false)$)
    if ids == () { body } else { spot(points(..ids), body) }
  }
  let body = grid(
    columns: line.table.len(), align: right + horizon, inset: (x: 0.5em, y: 0.35em),
    stroke: (x, y) => (right: if x == 0 { 0.6pt + rule }, bottom: if y == 0 { 0.6pt + rule }),
    ..line.table.enumerate().map(((i, row)) => row.enumerate().map(((k, tokens)) => cell(i, k, tokens))).flatten(),
  )
  metadata(body)
  layout(room => {
    let width = measure(body).width
    align(center, scale(calc.min(1, room.width / width) * 100%, reflow: true, box(width: width, body)))
  })
}

#let working-line(line) = {
  if line.heading {
    return block(above: 1.5em, below: 0.8em, sticky: true, strong(sentence(line.words)))
  }
  if line.table != () { return block(breakable: false, matrix(line)) }
  let body = if line.formulas == () { [#mark(line.passed) #sentence(line.words)] } else {
    let lead = text(size: 0.85em, fill: muted, sentence(line.words))
    let tail = [#if line.label != none { text(size: 0.85em, fill: muted)[(#line.label)] } #mark(line.passed)]
    metadata([#lead #line.formulas.map(maths).join("\n")] + "\n" + tail)
    layout(_ => grid(columns: (5.2em, 1fr, auto), column-gutter: 0.4em, align: horizon, lead, wrapping(line.formulas), tail))
  }
  block(spacing: 0.85em, breakable: false, if line.ids == () { body } else { spot(points(..line.ids), body, width: 100%) })
}

#let working(lines) = lines.map(working-line).join()
