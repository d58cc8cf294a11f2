#import "/kit/words.typ": *

#let sheet(seed) = "SVM practice" + if seed != none { ", seed " + seed }
#let problems = [Support vector machines by hand]
#let key = [Worked solutions]
#let solution = [Worked solution]
#let name = [Name]
#let instructions = [Plot the points first. Give exact answers, as fractions and roots. The planes are $f(bold(x)) = plus.minus 1$.]
#let problem(n) = [Problem #n]
#let variant(n) = [Variant #n]
#let new-point = [new]
#let support-vectors = [Support vectors]
#let their-lambdas = [Their $lambda$]
#let width = [Width]
#let range-of(low, high) = [#low to #high]
#let intercept-only = [Find $theta0$.]
#let origin(level, number) = [Level #level, no. #number]

#let hard-margin = [Find the hard-margin SVM, $f(bold(x)) = dotted(theta, bold(x)) + theta0$, of these points.]
#let soft-margin(price, stray) = [Find the soft-margin SVM, $f(bold(x)) = dotted(theta, bold(x)) + theta0$, with #price.
  Point #stray is the only one with $xi > 0$.]
#let quadratic(kernel, features) = [Find the hard-margin SVM, $f(bold(x)) = dotted(theta, phi(bold(x))) + theta0$, for
  #box(kernel), that is, #box(features). It has two support vectors.]
#let questions(query) = (
  [Which points are support vectors?],
  [Find $theta$ and $theta0$.],
  [Find the width $2\/norm(theta)$.],
  [Find every $lambda_i$.],
  [Find $f(bold(x))$ and $hat(y)$ at $bold(x) = query$.],
)
#let your-curve = "Your boundary and planes, drawn over the points"

#let support(points) = [The support vectors are points *#points*.]
#let idle(points) = [Also on the margin, but with $lambda = 0$: #points.]
#let not-unique = [$lambda$ is not unique: each member of the family below is right, and so is its set of support vectors.]
