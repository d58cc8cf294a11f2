// A worked solution. svmgui/lesson/practice/values.py gives the problem `p` and its solution `s`.
#import "/kit/words.typ": *
#import "problem.typ": w, ruled

// The middle one of three components comes as its multiple of √2.
#let components(vs) = vs.enumerate().map(((k, v)) => {
  if vs.len() == 2 or k != 1 or v.value == 0 { return flat(v) }
  let top = $#if v.value < 0 { minus-sign } #if v.digits != "1" { v.digits } sqrt(2)$
  if v.over == "" { top } else { $#top\/#v.over$ }
})
#let vector(vs) = math.vec(..components(vs))

// "= 2/√5 ≈ 0.8944", with a bar over each root.
#let with-roots(stated) = for (text: part) in stated.matches(regex("√\(.*?\)|√\d+|[\d.]+|\S")) {
  if part.starts-with("√") { math.sqrt(part.replace(regex("[√()]"), "")) }
  else if part in "=≈/()" { symbol(part) }
  else { $#part$ }
}

#let row-of(..formulas) = block(spacing: 0.9em, {
  set text(top-edge: "bounds", bottom-edge: "bounds")
  set par(leading: 0.8em)
  formulas.pos().map(f => box($display(#f)$)).join(h(1.5em, weak: true))
})
#let listed(points) = points.map(q => str(q.n)).join(", ")

#let from-pair(p, s) = {
  let (plus, minus) = ($x^+$, $x^-$).map(x => if p.kernel { $phi(#x)$ } else { x })
  w.pair(s.pair.plus, s.pair.minus)
  row-of($d = #plus - #minus = #vector(s.pair.apart)$, $norm(d)^2 = #flat(s.pair.square)$,
    $theta = 2d\/norm(d)^2 = #vector(s.theta)$)
  row-of($theta0 = 1 - dotted(theta, #plus) = 1 - #bracketed(s.pair.reach) = #flat(s.theta0)$)
}

#let from-equations(free, s) = {
  let one = (value: 1, digits: "1", over: "", power: 0, exact: true)
  w.equations
  row-of(..free.map(q => $#combination((..q.x, one), ($theta_1$, $theta_2$, theta0)) = #signum(q.y)$))
  row-of($=> quad theta = #vector(s.theta)$, $theta0 = #flat(s.theta0)$)
}

#let multipliers(p, s, support) = {
  let values(weights, points) = points.map(q => $lambda_#q.n = #flat(weights.at(q.n - 1))$)
  let summed(body) = for (k, q) in support.enumerate() {
    if q.y < 0 { if k == 0 { minus-sign } else { $-$ } } else if k > 0 { $+$ }
    $lambda_#q.n #body(q)$
  }
  if s.pair != none {
    w.equal-pull
    return row-of($lambda_#support.first().n = lambda_#support.last().n = 2\/norm(d)^2
      = #flat(s.weights.at(support.first().n - 1))$)
  }
  w.stationarity
  if p.C != none { [ #w.at-limit(p.strays.map(n => $lambda_#n$).join($=$))] }
  row-of($#summed(q => vector(q.x)) = #vector(s.theta)$, $#summed(q => none) = 0$)
  let (first, ..rest) = values(s.weights, support)
  row-of($=> quad #first$, ..rest)
  if s.other != none {
    w.not-unique
    row-of(..values(s.other, p.points.filter(q => s.other.at(q.n - 1).value > 0)))
  }
}

#let worked(p, s) = {
  let support = p.points.filter(q => s.weights.at(q.n - 1).value > 0)
  let idle = p.points.filter(q => q not in support and s.margins.at(q.n - 1).value == 1)
  let variables = if p.kernel { ($x_1^2$, $x_1 x_2$, $x_2^2$) } else { ($x_1$, $x_2$) }
  let products = s.factors.zip(s.query).map(((t, v)) => $#factor(t) dot #factor(v)$)
  enum(numbering: "(a)", spacing: 1.2em,
    {
      if p.kernel {
        w.lift
        row-of(..p.points.map(q => $#q.n: thick phi#tuple(q.x) = (#components(q.lifted).join($,$))$))
      }
      (if p.kernel { w.closest } else if p.C != none { w.band-and-stray } else { w.band })(listed(support))
      if idle != () { [ #w.idle(listed(idle))] }
    },
    {
      if s.pair != none { from-pair(p, s) } else { from-equations(support.filter(q => q.n not in p.strays), s) }
      row-of($f(x) = #combination((..s.factors, s.theta0), (..variables, none))$)
    },
    row-of($norm(theta)^2 = #flat(s.norm2)$, $2\/norm(theta) #with-roots(s.width)$),
    multipliers(p, s, support),
    row-of(
      $f#tuple(p.query) = #products.join($+$) #if s.theta0.value != 0 { added(s.theta0) } = #num(s.score)$,
      $hat(y) = #signum(s.score.value)$,
    ),
  )
}

// The proof that the guess in (a) was right.
#let checked(p, s, columns: 1) = grid(
  columns: columns, gutter: 1em, align: horizon,
  ruled(
    p.points.len() + 1,
    $i$, ..p.points.map(q => $#q.n$),
    $y_i f(x_i)$, ..s.margins.map(flat),
    $lambda_i$, ..s.weights.map(flat),
  ),
  if p.C == none { w.proof } else { w.soft-proof },
)
