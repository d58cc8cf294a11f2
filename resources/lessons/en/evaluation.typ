#let title = "Evaluation of an SVM"
#let confusion = [Confusion matrix of the held-out rows]
#let (actual, predicted) = ([true class], [predicted class])
#let click-matrix = [Click a cell to select its points.]
#let by-class = [Each class]
#let precision-and-recall = [Precision: of the rows called this class, the share that are. Recall: of
  this class's rows, the share that are found.]
#let (false-positives, true-positives) = ([false positive rate], [true positive rate (recall)])
#let diagonal = [Each threshold on the score gives one point of the curve. The dashed line is guessing.]
#let comparison = [Accuracy of other classifiers, on the same splits]
#let map = [Cross-validation for each setting]
#let click-map = [Click a cell to use it.]
#let optimistic = [The best cell is picked with the rows that rate it, so its figure is a little optimistic.]
#let training-only = [The map uses the training rows alone.]
#let settings = [What was evaluated]
