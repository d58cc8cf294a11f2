// For the steps that show studies.
#import "all.typ": *

#let decade(k) = if calc.abs(k) <= 3 { str(calc.pow(10.0, k)) } else { $10^#str(k)$ }

// What stands in for findings that are not there.
#let waiting(d) = {
  let w = words-of("waiting")
  note(if d.most != none { w.too-many(d.most) } else if d.at("failed", default: false) { w.failed } else { w.working })
}
