#import "/kit/words.typ": *

#let title = [When one class is rare]
#let idea = [
  With 95 points in 100 in one class, 95% accuracy can mean that none of the others is found.
  *Recall* is the share of the rare class that is found. Drag the threshold $tau$ to find more, and count the false alarms.
]
#let reasons = (
  [Recall looks at the rare class alone, so the common class cannot hide a failure.],
  [With one $C$, giving up a few rare points costs little. So let each class have its own.],
  [Balanced weights make the $k$ classes cost the same in all. Point $i$'s class has $n_i$ of the $n$ points.],
)
#let (accuracy, recall, precision) = ("accuracy", "recall", "precision")
#let (found, rare) = ("rare points found", "rare points")
#let on-training = [Confusion matrix and ROC curve, of the training points]
#let finds(found, count, name) = [Found: #found of the #count points of #name.]
#let yours(threshold) = [your model, #threshold]
#let same-c = [same $C$ for all, $tau = 0$]
#let always(name) = [always “#name”]
#let curve = [Precision is the share of the alarms that are right. Each $tau$ is one point of the *ROC curve*: recall against the share of the other
  class that raises a false alarm. AUC is the area under it. Training figures flatter; “Evaluate the model” gives held-out ones.]
#let weights = [A threshold only picks another level of the same $f$. A larger $C$ for the rare class makes its slack dearer, and so changes $f$ itself.]
#let hard = [A hard margin makes no training mistake, and has no $C$ to weight. Choose a soft margin, or load this step's example.]
#let question = [Load this step's example, and balance the classes' $C$. What happens to accuracy, and to recall?]
#let answer = [Accuracy falls from 95%, and recall rises from 0. The boundary moves toward the common class, and pays
  false alarms for rare points found. Which is better depends on what each kind of mistake costs.]
#let asked = (
  ([Does the threshold change the saved model?], [No. It belongs to this step; everywhere else $tau = 0$.
    Class weights are part of the model, and can be typed in Edit → Class weights.]),
)
