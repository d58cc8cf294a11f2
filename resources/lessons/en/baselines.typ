#import "/kit/words.typ": *
#import "common.typ": how-to-drag

#let title = [The SVM among other classifiers]
#let idea = [
  Drag a far point: *logistic regression* moves, and the SVM does not. Both minimise a penalty plus a *loss* $ell$,
  but the SVM's hinge loss is exactly 0 beyond the margin. #how-to-drag
]
#let reasons = (
  [The SVM's loss is the hinge, which is the slack $xi$. Points with $m > 1$ have no say.],
  [The logistic loss is never 0, so every point pulls. It is minus the logarithm of the probability given to the true class.],
  [The *perceptron* has no penalty and asks for no margin, so any boundary without mistakes will do.
    *Nearest neighbours* minimise nothing: the five closest points vote.],
)
#let losses = ([hinge (SVM)], [logistic], [perceptron])
#let mistakes = [mistakes]
#let about-table(count, n) = [Mistakes are among the #count training points; “Evaluate the model” compares on held-out ones.
  Each classifier gives point #n its own $m$. Select another point to see its losses.]
#let stopped = [\* It stopped before it converged. Standardising the features may help.]
#let probability(score, chance, name) = [At the star, logistic regression has #score: a probability of #chance for #name.]
#let no-probability(score) = [The SVM has #score, which is no probability.]
#let hard = [A hard margin is the limit of a very large $C$: no hinge loss at all is allowed.]
#let no-kernel = [Only the SVM uses the kernel.]
#let question = [Load this step's example, and drag point 1 far to the left. Which boundaries move?]
#let answer = [Not the SVM's, as point 1 is no support vector. The logistic boundary turns a little, as that point's pull fades.
  The vote changes wherever point 1 was among the nearest. The perceptron may jump, or stay.]
#let asked = (
  ([Which settings do the others use?], [They are scikit-learn's, untuned: logistic regression with $C = 1$ whatever
    yours is, the perceptron, and five neighbours. The first two take the class weights; “the rest” gets the mean weight of its points.]),
)
