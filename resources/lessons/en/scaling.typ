#import "/kit/words.typ": *
#import "common.typ": hyperplane

#let title = [Other units, another boundary]
#let idea = [
  Slide the first feature into other units: the raw fit changes, as large numbers count for more in a
  distance. *Standardising* takes off each feature's mean $m_j$ and divides by its standard deviation $s_j$, so that fit stays.
]
#let reasons = if kernel {(
  [Multiply the first feature by $a$. Its part in each distance and inner product, and so in the kernel, grows by $a^2$.],
)} else {(
  [Multiply the first feature by $a$. The same #hyperplane now needs a weight that is $a$ times smaller.],
  [So leaning on that feature costs $a^2$ times less, and another #hyperplane may be the cheapest.],
)} + ([The mean and the deviation are multiplied by $a$ too, so it cancels.],)
#let of-points(count) = [Of #count points]
#let (raw, standardised) = ([raw units], [standardised])
#let (training, held-out, support) = ([training mistakes], [held-out mistakes (cross-validation)], [support vectors])
#let no-answer = [A dash: in those units, or in one fold, there is no answer that can be verified.]
#let deviations = "standard deviations"
#let training-alone = [The scale comes from the training rows alone]
#let why(feature) = [Held-out rows stand for data that do not exist yet. If they shaped $m$ and $s$, the test would
  not be of unseen rows. So each fold finds its own. For #feature:]
#let row-sets = ([training rows of fold 1], [all rows: a leak])
#let question = [Load this step's example. Hue is about 1, and proline about 1,000. Does it matter to the raw fit whether hue is multiplied by 0.01 or by 100?]
#let answer = [Yes. At 0.01 the weight that hue would need is too costly, so the boundary ignores hue and
  makes more mistakes. At 100 it uses both features. The wines are the same all along.]
#let asked = (
  ([How do I standardise my own data?], [Tick the box in Edit → Features. This step shows both fits either way, with
    the same $C$ and kernel. The table and the status bar describe the model with your own setting.]),
  ([Should I always standardise?], [When the features have different units, yes. Pixels share one, and
    standardising them magnifies those that are almost always blank.]),
)
