// For the steps that show the results of background tasks.
#import "all.typ": *

#let decade(k) = if calc.abs(k) <= 3 { str(calc.pow(10.0, k)) } else { $10^#str(k)$ }

// Why a result is missing: too many points, a failure, or work still in progress.
#let waiting(d) = {
  let w = words-of("waiting")
  note(if d.most != none { w.too-many(d.most) } else if d.at("failed", default: false) [#w.failed #d.advice] else { w.working })
}
