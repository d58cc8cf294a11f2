#import "/kit/words.typ": *
#import "common.typ": how-to-drag

#let title = [The widest gap between two classes]
#let idea = [
  A support vector machine draws the boundary that leaves the widest
  #if soft [band between the classes, paying $price$ for each unit by which a point intrudes.] else [empty band between the classes.]
  Only some of the points hold that band in place: the ringed ones, the *support vectors*.
  #if kernel [The band is straight in the kernel's space, that of $phi(bold(x))$, and so can be
    #by-dimension([in several pieces here], [curved here], [curved in that of your features]).]

  #if combined [With more than two classes there is such a band for each #if against-rest [class against the rest] else [pair of them].
    Put one problem in focus, above the canvas, to see its band.]
  #if dimension <= 2 [Click to add a point, or drag one.] else [The canvas is one view of your #dimension features,
    and the model uses them all.]
  The steps that follow work out every number, starting with the score $f$.
]
#let reasons = ()
#let how-combined = [How they decide together]
#let width = "width"
#let lifted-width = [This width is measured in the space of $phi(bold(x))$, not on the canvas.]
#let support(count, total) = [#count of your #total points are support vectors. Each has a weight, its multiplier $lambda$:]
#let question = [Drag a point without a ring a little way, then one with a ring. What differs? #how-to-drag]
#let answer = [Until it reaches the band, a point without a ring leaves $theta$ as it is.
  Moving a support vector usually moves the boundary at once.]
#let asked = ()
