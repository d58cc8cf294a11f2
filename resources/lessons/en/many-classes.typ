#import "/kit/words.typ": *
#import "common.typ": how-to-drag

#let title = [More than two classes]
#let idea = [
  One SVM tells two classes apart, so $k$ classes take several. *One against one* solves a problem
  for each pair, on those two classes' points alone. *One against the rest* solves one for each class, on all the points.
  #if against-rest [Here each class $a$ has its own score $f_a$, and the largest wins.] else [Here each pair casts
    a vote, and the class $a$ with the most votes $V_a$ wins.]
  Drag the star to see them decide. #how-to-drag
]
#let reasons = if against-rest {(
  [The problem of class $a$ keeps every point, and gives it a new label.],
  [Several scores may be positive, or none, so the signs cannot decide. The largest score does.],
)} else {(
  [There is one problem for each pair of classes $a$ and $c$.],
  [Only the sign of its score counts. $V_a$ is the number of problems that vote for $a$.],
)}
#let in-class = [in class $a$]
#let otherwise = [otherwise]
#let rest = [the rest]
#let against = [vs]
#let votes = [Votes:]
#let at-query(x) = [At the star, #x. Click a problem to focus on it.]
#let other-problems(count) = [Not shown: #count more problems, of classes that are farther behind.]
#let tie(count) = [#count classes tie. The first of them in the legend wins, as in LIBSVM.]
#let undefined = [The kernel has no value at the star.]
#let two-classes = [You have two classes, so there is one problem, and the sign of its score decides.
  Choose “Add a class” in the Edit menu, or load this step's example.]
#let question = [Load this step's example. Which species does one against the rest find hardest, and why?]
#let answer = [Versicolor lies between the other two, so with the linear kernel no boundary has it on one side
  and both of them on the other. One against one never asks for that. An RBF kernel mends it too.]
#let asked = (
  ([How can the votes tie?], [Where the first class beats the second, the second the third, and the third the first, each has one vote.
    The canvas hatches such places. They tend to lie where the training points are few.]),
  ([Which is quicker?], [One against one has more problems, but each has only two classes' points.
    As the work grows faster than the number of points, it is often the quicker. LIBSVM and scikit-learn's SVC use it.]),
)
