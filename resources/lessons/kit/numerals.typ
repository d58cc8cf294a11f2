// Numbers arrive already written out (svmgui/text/number_format.py); these only arrange them.
#import "spots.typ": term

#let size-of(v) = if v.over != "" {
  $frac(#v.digits, #v.over)$
} else if v.power != 0 {
  $#v.digits times 10^#str(v.power)$
} else { $#v.digits$ }

#let minus-sign = math.class("unary", sym.minus)
#let num(v) = if v.value < 0 { $#minus-sign#size-of(v)$ } else { size-of(v) }
#let factor(v) = if v.value < 0 or v.power != 0 { $(#num(v))$ } else { num(v) }
#let scaled(by, v) = if by.value == 1 { factor(v) } else { $#num(by) dot #factor(v)$ }
#let squared(v) = if v.over != "" { $(#num(v))^2$ } else { $#factor(v)^2$ }
// A + or − before which a line may break. A break after it would part a number from its sign.
#let operator(value) = {
  math.class("binary", box()) + h(0pt)
  math.class("normal", if value < 0 { sym.minus } else { sym.plus }) + h(0.222em)
}
#let added(v) = $#operator(v.value)#size-of(v)$
#let signum(y) = if y > 0 { $#math.class("unary", "+") 1$ } else { $#minus-sign 1$ }

// On one line, for sentences, tables and the inside of a vector.
#let flat(v) = if v.over != "" {
  $#if v.value < 0 { minus-sign } #v.digits\/#v.over$
} else { num(v) }
#let bracketed(v) = if v.value < 0 { $(#flat(v))$ } else { flat(v) }

#let is-exact(data) = if type(data) == array {
  data.all(is-exact)
} else if type(data) == dictionary {
  if "digits" in data { data.exact } else { data.values().all(is-exact) }
} else { true }

// "=" only if every number on both sides is written in full.
#let eq(..data) = if is-exact(data.pos()) { sym.eq } else { sym.approx }
#let hedged(v) = if v.exact { flat(v) } else { $approx #flat(v)$ }

// c₁v₁ + c₂v₂ + …, without zero terms or factors of 1. `none` stands for the constant.
// With `gap`, dots go before the term of that index, and zero terms stay to show the pattern.
#let combination(factors, variables, gap: none) = {
  let kept = factors.zip(variables).filter(((c, v)) => c.value != 0 or (gap != none and v != none))
  if kept == () { return $0$ }
  for (k, (c, variable)) in kept.enumerate() {
    if k == gap { $#operator(1)dots.c$ }
    if k == 0 { if c.value < 0 { minus-sign } } else { operator(c.value) }
    if variable == none or not (c.exact and calc.abs(c.value) == 1) { size-of(c) }
    variable
  }
}

// A sum with one term a point, each with the sign of its class.
#let signed-sum(d, body, signed: true) = {
  if d.terms == () and d.rest == 0 { $0$ }
  for (k, p) in d.terms.enumerate() {
    let y = if signed { p.y } else { 1 }
    if k > 0 { operator(y) } else if y < 0 { minus-sign }
    term(p, body(p))
  }
  if d.rest > 0 { $#operator(1)dots.c$ }
}
#let over-norm(top, d) = $frac(#top, sqrt(#flat(d.norm2)))$
