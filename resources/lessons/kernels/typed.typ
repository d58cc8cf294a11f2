// A typed kernel or feature map. `s.formula` was printed from the parsed tree
// (svmgui/text/formula/printing.py), so it holds none of the user's own text.
#import "/kit/all.typ": *

#let typed(s) = eval(s.formula, mode: "math")
#let definition(s) = if s.map { $phi(bold(x)) = #typed(s)$ } else { $K(bold(x), bold(z)) = #typed(s)$ }
#let formula(s) = if s.map { $phi(bold(x))^top phi(bold(z)), quad #definition(s)$ } else { typed(s) }
#let worked(s, d, a, b) = ($K(#a, #b) #eq(d.value) #num(d.value)$,)
