#import "/kit/all.typ": *

#let formula(s) = $exp(-#num(s.gamma) dot norm(bold(x) - bold(z))^2)$
#let worked(s, d, a, b) = (
  $norm(#a - #b)^2 #eq(d.distance) #num(d.distance)$,
  $K #eq(d.distance) exp(- #scaled(s.gamma, d.distance)) #eq(d.distance, d.value) #num(d.value)$,
)
