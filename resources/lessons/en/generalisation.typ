#import "/kit/words.typ": *

#let title = [Right on points it never saw]
#let idea = [
  Fitting the training points is not the goal: *generalisation* to new ones is. So hold out a fifth of them, the fold $F_k$ (in purple), train $f_(-F_k)$ on
  the rest, and test it on $F_k$. Doing this for each fifth in turn is *cross-validation*.
]
#let reasons = (
  [Let $f_(-i)$ be trained without point $i$. If that point had no weight, $f$ is still optimal.],
  [So that point is still classified correctly, though it was left out.],
  [Only a support vector can be a mistake when left out. Few support vectors is a good sign.],
)
#let left-out-error = "leave-one-out error"
#let support-vectors = "support vectors"
#let training = [training error, without the held-out points]
#let test = [test error, on the held-out points]
#let crossed = "cross-validation error"
#let support-share = [share of support vectors]
#let map = [Cross-validation for each setting. #if not printed [Click a cell to use it.]]
#let provided = [provided that some point has $0 < lambda < price$, which pins $theta0$ down]
#let unpinned = [No point has $0 < lambda < price$ here, so leaving one out can shift $theta0$, and the bound may fail.]
#let all-classes = [The map is of all the classes together.]
#let too-many(most) = [Leave-one-out solves the problem once for each point, so it takes at most #most points.]
#let refitted = [Each fold finds its own scale and class weights. Leave-one-out keeps those of all the points, as the bound needs.]
#let question = [Load this step's example, and click the top right cell. What happens to the two errors?]
#let answer = [The training error falls to 0, as each point gets an island of its own, but the
  cross-validation error rises. That is *overfitting*. At the bottom left the model is too stiff,
  and both errors are higher.]
#let asked = (
  ([How are the folds chosen?], [The points are shuffled, and each class is spread over the folds as
    evenly as it can be. They are the folds of the Evaluate page, with seed 0; if a class has fewer than
    five points, the points are dealt out in table order instead. The table and the status bar still describe the model
    trained on all the points.]),
)
