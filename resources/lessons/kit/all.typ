// All that a step needs, with the passages that several steps share.
#import "setting.typ": *
#import "spots.typ": *
#import "numerals.typ": *
#import "vectors.typ": *
#import "layout.typ": *
#import "charts.typ": *

#let words-of(name) = { import "/" + request.language + "/" + name + ".typ" as words; words }
#let kernel-formulas(name) = { import "/kernels/" + name + ".typ" as formulas; formulas }
#let common = words-of("common")

// Why there is no solution, and what to do.
#let trouble = if request.at("trouble", default: none) != none {
  let (headline, reason, advice) = request.trouble
  block[*#headline.* #reason #advice]
}

// A name from the user's data. A long one is shortened, so that it cannot run off the page.
#let user-text(name, most: 24) = {
  let letters = name.clusters()
  if letters.len() > most { letters.slice(0, most - 1).join() + "…" } else { name }
}

#let left-out(count) = if count > 0 { note(common.left-out(count)) }

#let features-note = if is-shortened { note(common.shortened(dimension - features.len())) }

#let remarks(d) = {
  if d.flat { note(common.flat) }
  if d.range != none { note(common.range(..d.range.map(hedged))) }
  if not d.unique { note(common.not-unique) }
}

#let width-of(d) = if d.width != none {
  $2/norm(theta) #eq(d.norm2) #over-norm($2$, d) #eq(d.norm2, d.width) #num(d.width)$
}

#let lambdas-of(d) = {
  beside(..d.terms.map(p => term(p, $lambda_#p.n #eq(p.weight) #num(p.weight)$)))
  left-out(d.rest)
}

// On a line of its own, where it can wrap. Under a root or a brace, only two squares fit.
#let norm-squared(d) = flow($norm(theta)^2 #eq(d.theta) #squares(d.theta) #eq(d.theta, d.norm2) #num(d.norm2)$)

// What the slack costs, with a term for each value of C.
#let charged(d) = for charge in d.charges { $+ #num(charge.C) dot #factor(charge.slack)$ }

// Which two-class problem the numbers are of, and the C of each of its classes.
#let about-classes = {
  if request.at("sides", default: none) != none { note(common.sides(..request.sides.map(user-text))) }
  if request.at("prices", default: none) != none {
    note(common.prices(request.prices.map(((name, C)) => [#user-text(name): #hedged(C)]).join([; ])))
  }
}

// The objective with its numbers.
#let primal-numbers(d) = {
  if d.theta == none or dimension > 2 { $1/2 dot #factor(d.norm2)$ } else { $1/2 (#squares(d.theta))$ }
  charged(d)
}

// One KKT condition: whether it holds and, if not, where it fails. `words` has its name.
#let condition(k, check, words: common) = {
  let name = verdict(check.fault == none, strong(words.conditions.at(k)))
  block(above: 1em, below: 0.7em, grid(
    columns: (1fr, auto), name,
    text(size: 12pt, fill: muted)[#words.residual #hedged(check.residual)],
  ))
  if check.fault != none {
    let said = text(size: 13pt, fill: bad, common.faults.at(check.fault)(check.n))
    block(above: 0.7em, if check.id == none { said } else { spot(points(check.id), said) })
  }
}
