#import "/kit/words.typ": *
#import "common.typ": how-to-drag

#let title = [Two points, one derivative]
#let idea = [
  Keep only two points, $bold(x)^+$ and $bold(x)^-$, one of each class. Their $lambda$ must balance, so one unknown is left,
  and the dual $D$ is a parabola in it. Drag either point, and watch its top.
  #if soft [If its top lies beyond $C$, $lambda$ stops at $C$.] #how-to-drag
]
#let reasons = (
  [The balance $sum_i lambda_i y_i = 0$ has only two terms.],
  [So have $theta$ and $sum_i lambda_i$.],
  ..if kernel { ([The kernel gives the squared distance.],) },
  [At the top, the slope is zero.],
  if soft [Solve for $lambda$, which may not pass its bound.] else [Solve for $lambda$. The nearer the points, the larger it is.],
)
#let optimum = [optimum of all points]
#let whole(count) = if count == 2 [There are no other points, so this is the whole answer.] else [Every
  other point has $y f(bold(x)) >= 1$, so this is the answer for all #count points.]
#let partial(n, margin) = [This is not the answer for all the points: point #n has #margin, short of 1.]
#let unbounded(a, b) = [Points #a and #b are in the same place#if kernel [ after $phi$], with different classes.
  Then $D = 2 lambda$ has no top, and there is no solution.]
#let smaller = [Here $C$ is the smaller of the two points' bounds.]
#let choose = [The table is of the whole problem. For another pair, select a point, or one of each class.]
#let question = [Bring the two points closer together. What happens to $lambda$?]
#let answer = [It grows: at half the distance#if kernel [ after $phi$] it is four times as large#if soft [, unless $C$ stops it].
  The score has less room in which to climb from $-1$ to $+1$.]
#let asked = (
  ([Is the nearest pair always the answer?],
    [No. It is the answer only if its band has no other point inside it or on the wrong side. Otherwise more $lambda$ are needed,
      or other ones.]),
)
