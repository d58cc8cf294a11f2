#import "/kit/all.typ": *

#let formula(s) = $(#num(s.gamma) dot dotted(bold(x), bold(z)) + #num(s.coef0))^#num(s.degree)$
#let worked(s, d, a, b) = (
  $dotted(#a, #b) #eq(d.product) #num(d.product)$,
  $K #eq(d.product) (#scaled(s.gamma, d.product) #if s.coef0.value != 0 { added(s.coef0) })^#num(s.degree)
    #eq(d.product, d.value) #num(d.value)$,
)
