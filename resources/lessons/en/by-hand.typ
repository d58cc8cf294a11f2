#import "/kit/words.typ": *

#let title = [Solve it by hand]
#let idea = [
  *Guess* the support vectors from the picture. *Solve* $f = y$ at each of them, together with
  $sum_i lambda_i y_i = 0$. *Check* the KKT conditions. If one fails, it tells you what to change.
]
#let reasons = ()
#let choose = if soft [The first guess. Click a point's number: on the margin, at $C$, outside.] else [
  The first guess. Click a point's number to put it in or take it out.]
#let more = [Click for what comes next ›]
#let question = [Make a wrong guess on purpose. Can it ever pass the check?]
#let answer = [No. The KKT conditions are sufficient, so whatever passes is the optimum. A spare point
  can only get $lambda = 0$, or share $lambda$ with others on the margin. A bad guess costs time, and nothing else.]
#let asked = (
  ([Why not just differentiate the dual?], [That gives these same equations for every point, as if all were support
    vectors. Then some $lambda$ comes out negative or the equations contradict each other, and you must drop a point anyway.]),
)
