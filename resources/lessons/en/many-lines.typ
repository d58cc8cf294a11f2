#import "/kit/words.typ": *
#import "common.typ": lifted-hyperplane as hyperplane

#let disc = by-dimension("interval", "disc", "sphere")
#let title = [Many #hyperplane;s fit. Which is safest?]
#let idea = if soft or kernel [
  #if soft [#if kernel [Change $C$] else [Move your #hyperplane], and compare the bars.] else [Raise the noise, and see which #hyperplane it hits first.]
  Many #hyperplane;s could serve, such as A, B and C, but measurements wobble, and the safest keeps farthest from the points.
  That distance is its *margin*. #if soft [When mistakes are allowed, no one point decides: it is the mean distance of the nearest few,
  and counts as negative on the wrong side.]
] else [
  If one #hyperplane separates the points, many do, such as A, B and C. But measurements wobble, and the next point will not
  land exactly on an old one. Grow #if dimension == 1 [an] else [a] #disc of noise round each point: the #hyperplane that #if dimension == 1 [lies] else [passes] nearest
  is hit first. That nearest distance is its *margin*.
]
#let reasons = ()
#let margin = "margin"
#let distance = [#"distance from" $lifted(bold(x)_i)$ #("to the " + hyperplane)]
#let line(name) = [#upper(hyperplane.first())#hyperplane.slice(1) #name]
#let names = (mine: [Your #hyperplane], widest: [Widest #hyperplane])
#let (hit, safe) = ([hit], [safe])
#let not-separating = [Your #hyperplane does not separate the classes yet.]
#let mean = "mean over the nearest few"
#let nearest(count) = [At this $C$, the mean is over the nearest #count points#if weighted [, each counted by its class's weight].]
#let too-many-wrong = [On average, your #hyperplane has its nearest points on the wrong side.]
#let lifted-note = [Under a kernel, distance and noise are measured between the $phi(bold(x))$, where each of these curves is flat.]
#let percent(share) = [Your #hyperplane reaches *#share%* of the widest possible margin.]
#let question = if soft [Lower $C$. Do more points count toward the margin, or fewer?] else if kernel [Raise the
  noise slowly. Which #hyperplane is hit last?] else [Get your #hyperplane as near to 100% as you can, then reveal the widest. Which class's #disc;s reach it first?]
#let answer = if soft [More, or at least as many. Mistakes are cheaper, so the nearest point alone matters less.] else if kernel [The
  widest. It is the one that the SVM finds.] else [The #disc;s reach it from both classes at the same moment. If one side were nearer,
  you could gain by moving away from it.]
#let asked = (
  ([Is the widest #hyperplane the best on new data?],
    [Not always. A wide margin tends to do well there, because small changes in the points cannot
      flip their class. It is no promise of the lowest test error.]),
)
