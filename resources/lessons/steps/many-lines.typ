#import "/kit/all.typ": *
#let w = words-of("many-lines")

#let formula = flow($#w.margin = min_i (#w.distance)$)
#let derivation = ()

#let live(d) = {
  let item(line) = (
    name: w.names.at(line.name, default: none) + if line.name.len() == 1 { w.line(line.name) },
    value: line.margin,
    colour: if line.name == "mine" { mine } else if line.name == "widest" { ink } else { muted },
    remark: verdict(not line.hit, if line.hit { w.hit } else { w.safe }),
  )
  bars(d.lines.map(item), reach: (d.widest.value,), names: 24%, remarks: 16%)
  if d.percent == none { verdict(false, w.not-separating) } else { w.percent(d.percent) }
}
