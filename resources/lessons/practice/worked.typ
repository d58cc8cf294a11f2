// The answers to a problem. svmgui/lesson/practice/values.py gives the problem `p` and its solution `s`.
#import "/kit/words.typ": *
#import "/kit/working.typ": maths
#import "problem.typ": w

// The middle one of three components comes as its multiple of √2.
#let components(vs) = vs.enumerate().map(((k, v)) => {
  if vs.len() == 2 or k != 1 or v.value == 0 { return flat(v) }
  let top = $#if v.value < 0 { minus-sign } #if v.digits != "1" { v.digits } sqrt(2)$
  if v.over == "" { top } else { $#top\/#v.over$ }
})
#let vector(vs) = math.vec(..components(vs))

#let row-of(..formulas) = block(spacing: 0.9em, {
  set text(top-edge: "bounds", bottom-edge: "bounds")
  set par(leading: 0.8em)
  formulas.pos().map(f => box($display(#f)$)).join(h(1.5em, weak: true))
})
#let listed(points) = points.map(q => str(q.n)).join(", ")

#let answers(p, s) = {
  let support = p.points.filter(q => s.weights.at(q.n - 1).value > 0)
  let idle = p.points.filter(q => q not in support and s.margins.at(q.n - 1).value == 1)
  let variables = if p.kernel { ($x_1^2$, $x_1 x_2$, $x_2^2$) } else { ($x_1$, $x_2$) }
  let products = s.factors.zip(s.query).map(((t, v)) => $#factor(t) dot #factor(v)$)
  enum(numbering: "(a)", spacing: 1.2em,
    {
      w.support(listed(support))
      if idle != () { [ #w.idle(listed(idle))] }
    },
    {
      if p.kernel { row-of(..support.map(q => $#q.n: thick phi#tuple(q.x) = (#components(q.lifted).join($,$))$)) }
      row-of($theta = sum_i lambda_i y_i #if p.kernel { $phi(bold(x)_i)$ } else { $bold(x)_i$ } = #vector(s.theta)$, $theta0 = #flat(s.theta0)$)
      row-of($f(bold(x)) = #combination((..s.factors, s.theta0), (..variables, none))$)
    },
    row-of($2\/norm(theta) #maths(s.width, stacked: false)$),
    {
      row-of(..support.map(q => $lambda_#q.n = #flat(s.weights.at(q.n - 1))$))
      if not s.unique { w.not-unique }
    },
    row-of(
      $f#tuple(p.query) = #products.join($+$) #if s.theta0.value != 0 { added(s.theta0) } = #num(s.score)$,
      $hat(y) = #signum(s.score.value)$,
    ),
  )
}

