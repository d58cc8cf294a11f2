#import "/kit/words.typ": *

#let title = [Many lines fit. Which is safest?]
#let idea = [
  If one line separates the points, many do, such as A, B and C. But measurements wobble, and the next point will not
  land exactly on an old one. Grow a disc of noise round each point: the line that passes nearest
  is hit first. That nearest distance is its *margin*.
]
#let reasons = ()
#let margin = "margin"
#let distance = [#"distance from" $x_i$ #"to the line"]
#let line(name) = [Line #name]
#let names = (mine: [Your line], widest: [Widest line])
#let (hit, safe) = ([hit], [safe])
#let not-separating = [Your line does not separate the classes yet.]
#let percent(share) = [Your line reaches *#share%* of the widest possible margin.]
#let question = [Get your line as near to 100% as you can, then reveal the widest. Which class's discs reach it first?]
#let answer = [The discs reach it from both classes at the same moment. If one side were nearer,
  you could gain by moving away from it.]
#let asked = (
  ([Is the widest line the best on new data?],
    [Not always. A wide margin tends to generalise well, because small changes in the points cannot
      flip their class. It is no promise of the lowest test error.]),
)
