#import "/kit/words.typ": *

#let title = [Not every formula is a kernel]
#let idea = [
  A kernel must be an inner product $phi(bold(x))^top phi(bold(z))$. That is so exactly when, on any points, its Gram
  matrix $K$ is symmetric and *positive semi-definite*: no weights $c$ make the sum below negative, or,
  what is the same, no eigenvalue of $K$ is negative (Mercer's condition). Choose “Formula” under ⋯ and type your own.
]
#let reasons = (
  [An inner product does not depend on the order.],
  [Mix the lifted points with any weights $c$. The sum is the squared length of the mixture.],
  [Take an eigenvector for $c$. Its eigenvalue $mu$ cannot be negative either.],
  [So a sum of kernels is a kernel.],
  [So is a product. If $K_1$ has the features $phi_j$ and $K_2$ has $psi_l$, it has all their products.],
)
#let valid = (
  built-in: [No eigenvalue is negative. This kernel is valid on any points.],
  map: [No eigenvalue is negative. Inner products of $phi$ are valid wherever $phi$ is defined.],
  typed: [No eigenvalue is negative on these points. That is no proof for other points.],
)
#let invalid = [An eigenvalue is negative, so this is not a kernel.]
#let uneven = [The order matters, so this is not an inner product of any $phi$.]
#let weights = [Weights that show it. Every other point has weight 0.]
#let more-weights(count) = [Not shown: the weights of #count more points.]
#let negative-length = [That would be a negative squared length, so no $phi$ exists.]
#let eigenvalues(used, count) = if used < count [Eigenvalues of $K$, on #used of the #count points] else [Eigenvalues of $K$]
#let middle(count) = [Not shown: #count in the middle.]
#let question = [The distance $norm(bold(x) - bold(z))$ is symmetric and never negative. Why is it not a kernel?]
#let answer = [Take two different points, with $c = (1, -1)$. Each is at distance 0 from itself, so
  $c^top K c = -2 norm(bold(x)_1 - bold(x)_2)$, which is negative. Positive entries do not make a positive semi-definite matrix.]
#let asked = (
  ([Is the sigmoid kernel, $tanh$, valid?], [Not in general. It passes on some points and fails on others.
    LIBSVM accepts it without checking, and its answer then need not be the optimum.]),
  ([What goes wrong without a valid kernel?], [There is no space of $phi$ in which to measure a margin.
    The dual may also stop being concave, and then the KKT conditions no longer prove an optimum.]),
)
