// What stands in for the findings of a study that has none.
#import "all.typ": *

#let waiting(d) = {
  let w = words-of("waiting")
  note(if d.most != none { w.too-many(d.most) } else if d.at("failed", default: false) { w.failed } else { w.working })
}
