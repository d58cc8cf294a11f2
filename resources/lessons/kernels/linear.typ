// `formula` is K(x, z) with the settings `s`; `worked` is its value for the pair of points in `d`.
#import "/kit/all.typ": *

#let formula(s) = dotted($bold(x)$, $bold(z)$)
#let worked(s, d, a, b) = (
  $dotted(#a, #b) #eq(d.product) #num(d.product)$,
  $K #eq(d.product) dotted(#a, #b) #eq(d.product, d.value) #num(d.value)$,
)
