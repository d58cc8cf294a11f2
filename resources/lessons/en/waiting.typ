#let working = [Not worked out yet. The status bar shows how far it has come, or offers Resume if you stopped it.]
#let too-many(most) = [This solves the problem many times over, so it takes at most #most points.]
#let failed = [These numbers are too extreme to follow reliably.]
