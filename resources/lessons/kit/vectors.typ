// Vectors, and sums with one term a feature. A long vector arrives with only some of its
// components (`shortened` in svmgui/lesson/values.py), and gets dots before the last of them.
#import "setting.typ": request, dimension
#import "numerals.typ": *

#let features = request.at("features", default: (1, 2))  // the numbers of those written out
#let is-shortened = features.len() < dimension
#let with-dots(items, dots) = if is-shortened { (..items.slice(0, -1), dots, items.last()) } else { items }

// In brackets, as the argument of a function.
#let tuple(vs) = $(#with-dots(vs.map(flat), $dots.h$).join([#sym.comma ]))$
// A vector in a row or in a column. With one feature it is a plain number.
#let coordinates(vs) = if dimension == 1 { flat(vs.first()) } else { tuple(vs) }
#let column(vs) = if dimension == 1 { num(vs.first()) } else { math.vec(..with-dots(vs.map(flat), $dots.v$)) }
// What follows a number that multiplies the vector.
#let times-column(vs) = if dimension == 1 { $dot #factor(vs.first())$ } else { column(vs) }
#let vector-sum(d, signed: true) = signed-sum(d, p => $#factor(p.weight) #times-column(p.x)$, signed: signed)

// c₁v₁ + … + c_d v_d + c₀·constant, where v is the `letter`.
#let linear-form(factors, letter, constant) = combination(
  factors, (..features.map(k => $#letter _#k$), constant), gap: if is-shortened { features.len() - 1 },
)
#let score-of(d) = linear-form((..d.theta, d.theta0), $x$.body, none)
#let score-at(d, x) = {
  let products = d.theta.zip(x, exact: true).map(((t, v)) => $#factor(t) dot #factor(v)$)
  if dimension > 2 { products = products.map(p => box($display(#p)$)) }  // so that a line breaks between them
  $#with-dots(products, $dots.c$).join(operator(1)) #added(d.theta0)$
}
#let squares(vs) = with-dots(vs.map(squared), $dots.c$).join(if dimension > 2 { operator(1) } else { $+$ })
