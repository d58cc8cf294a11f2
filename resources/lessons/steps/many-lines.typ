#import "/kit/all.typ": *
#let w = words-of("many-lines")

#let formula = if soft { flow($#w.margin = #w.mean$) } else { flow($#w.margin = min_i (#w.distance)$) }
#let derivation = ()

#let live(d) = {
  let item(line) = (
    name: w.names.at(line.name, default: none) + if line.name.len() == 1 { w.line(line.name) },
    value: line.margin,
    colour: if line.name == "mine" { mine } else if line.name == "widest" { ink } else { muted },
    remark: if not soft { verdict(not line.hit, if line.hit { w.hit } else { w.safe }) },
  )
  bars(d.lines.map(item), reach: (d.widest.value,), names: if kernel or dimension > 3 { 32% } else { 24% }, remarks: 16%)
  if d.widest.value == 0 { note(common.flat) } else if kernel { note(w.lifted-note) } else if d.percent == none {
    block(verdict(false, if soft { w.too-many-wrong } else { w.not-separating }))
  } else { block(w.percent(d.percent)) }
  if soft { note(w.nearest(hedged(d.nearest))) }
}
