#import "/kit/words.typ": *
#import "common.typ": hyperplane

#let disc = by-dimension("interval", "disc", "sphere")
#let title = [Many #hyperplane;s fit. Which is safest?]
#let idea = [
  If one #hyperplane separates the points, many do, such as A, B and C. But measurements wobble, and the next point will not
  land exactly on an old one. Grow #if dimension == 1 [an] else [a] #disc of noise round each point: the #hyperplane that #if dimension == 1 [lies] else [passes] nearest
  is hit first. That nearest distance is its *margin*.
]
#let reasons = ()
#let margin = "margin"
#let distance = [#"distance from" $bold(x)_i$ #("to the " + hyperplane)]
#let line(name) = [#upper(hyperplane.first())#hyperplane.slice(1) #name]
#let names = (mine: [Your #hyperplane], widest: [Widest #hyperplane])
#let (hit, safe) = ([hit], [safe])
#let not-separating = [Your #hyperplane does not separate the classes yet.]
#let percent(share) = [Your #hyperplane reaches *#share%* of the widest possible margin.]
#let question = [Get your #hyperplane as near to 100% as you can, then reveal the widest. Which class's #disc;s reach it first?]
#let answer = [The #disc;s reach it from both classes at the same moment. If one side were nearer,
  you could gain by moving away from it.]
#let asked = (
  ([Is the widest #hyperplane the best on new data?],
    [Not always. A wide margin tends to do well there, because small changes in the points cannot
      flip their class. It is no promise of the lowest test error.]),
)
