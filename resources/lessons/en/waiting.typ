#let working = [Not worked out yet. The bar at the foot of the window shows how far it has come.]
#let too-many(most) = [This solves the problem many times over, so it takes at most #most points.]
#let failed = [These numbers are too extreme to follow reliably. Lower $C$ or the degree.]
