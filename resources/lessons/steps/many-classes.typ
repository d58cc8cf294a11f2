#import "/kit/all.typ": *
#let w = words-of("many-classes")

#let argmax = math.op("argmax", limits: true)
#let formula = flow(if against-rest { $hat(y) = argmax_a f_a (bold(x))$ } else {
  $hat(y) = argmax_a V_a (bold(x))$
})
#let derivation = if against-rest {
  ($y_i = cases(+1 quad & #w.in-class, -1 & #w.otherwise)$, $hat(y) = argmax_a f_a (bold(x))$)
} else {
  ($binom(k, 2) = (k (k - 1))/2$, $f_(a c) (bold(x)) > 0 quad => quad a, quad quad f_(a c) (bold(x)) <= 0 quad => quad c$)
}

// A class, as on the canvas.
#let named(class, most: 12) = box({
  shaped(class.outline, rgb(class.colour), 9pt)
  h(5pt)
  user-text(class.name, most: most)
})

#let problem(p) = spot(p.target, width: 100%, inset: (y: 4pt), outset: (x: 2pt), {
  let (plus, minus) = (named(p.positive), if p.negative == none { w.rest } else { named(p.negative) })
  if not against-rest {
    if p.score.value > 0 { plus = strong(plus) } else { minus = strong(minus) }
  }
  set text(size: 13pt)
  rows((1fr, auto, 1fr, 112pt), plus, text(fill: muted, w.against), minus, $f #eq(p.score) #num(p.score)$)
})

#let decision(d) = {
  caption(w.at-query(tuple(d.query)))
  features-note
  stack(..d.rows.map(problem))
  if d.problems > d.rows.len() { note(w.other-problems(d.problems - d.rows.len())) }
  if d.votes != () {
    block[*#w.votes* #d.votes.map(c => box[#named(c) *#c.count*]).join(h(1.1em)) #if d.classes > d.votes.len() [#h(0.6em) …]]
  }
  block[$hat(y) =$ #strong(named(d.winner, most: 24))]
  if d.tied > 1 { note(w.tie(d.tied)) }
}

#let live(d) = if "trouble" in d {
  let (headline, reason, advice) = d.trouble
  block[*#headline.* #reason #advice]
} else if "score" in d {
  w.two-classes
  if d.score == none { note(w.undefined) } else { flow($f#tuple(d.query) #eq(d.query, d.score) #num(d.score)$) }
} else {
  common.combined-counts(d)
  if d.winner == none { note(w.undefined) } else { decision(d) }
}
