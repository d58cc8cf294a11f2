#import "/kit/words.typ": *

#let sheet(seed) = "SVM practice, seed " + seed
#let problems = [Support vector machines by hand]
#let key = [Worked solutions]
#let solution = [Worked solution]
#let name = [Name]
#let instructions = [Plot the points first. Give exact answers, as fractions and roots. The planes are $f(x) = plus.minus 1$.]
#let problem(n) = [Problem #n]
#let origin(level, number) = [Level #level, no. #number]

#let hard-margin = [Find the hard-margin SVM, $f(x) = dotted(theta, x) + theta0$, of these points.]
#let soft-margin(price, stray) = [Find the soft-margin SVM, $f(x) = dotted(theta, x) + theta0$, with #price.
  Point #stray is the only one with $xi > 0$.]
#let quadratic(kernel, features) = [Find the hard-margin SVM, $f(x) = dotted(theta, phi(x)) + theta0$, for
  #box(kernel), that is, #box(features). It has two support vectors.]
#let questions(query) = (
  [Which points are support vectors?],
  [Find $theta$ and $theta0$.],
  [Find the width $2\/norm(theta)$.],
  [Find every $lambda_i$.],
  [Find $f(x)$ and $hat(y)$ at $x = query$.],
)
#let your-curve = "Your boundary and planes, drawn over the points"

#let lift = [Lift the points.]
#let closest(points) = [The support vectors are the closest pair of opposite class: points *#points*.]
#let band(points) = [The widest band rests on the support vectors, points *#points*.]
#let band-and-stray(points) = [The point with $xi > 0$ is a support vector, and the widest band between the
  others rests on three more: points *#points* in all.]
#let idle(points) = [Also on the margin, but with $lambda = 0$: #points.]
#let pair(plus, minus) = [$theta$ runs from $x^-$, point #minus, to $x^+$, point #plus, and $f$ rises by 2 on the way.]
#let equations = [On the margin, $dotted(theta, x_i) + theta0 = y_i$.]
#let equal-pull = [The two $lambda$ balance, so $theta = lambda d$. All the others are 0.]
#let stationarity = [Only the support vectors have $lambda > 0$. Use stationarity.]
#let at-limit(lambdas) = [As $xi > 0$, $lambdas = C$.]
#let not-unique = [$lambda$ is not unique: every solution with $lambda >= 0$ is right, and so is its set of support vectors. Another is:]
#let proof = [Every $y_i f(x_i) >= 1$, and $lambda_i > 0$ only where it is 1. The KKT conditions hold, so this is the optimum.]
#let soft-proof = [Here $lambda_i = 0$ where $y_i f(x_i) > 1$, $lambda_i = C$ where it is below 1, and the rest lie between. The KKT conditions hold, so
  this is the optimum.]
