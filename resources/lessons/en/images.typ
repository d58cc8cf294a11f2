#import "/kit/words.typ": *

#let support(shown, count) = [Support vectors: #shown of #count, #if combined [the most used of each class] else [by largest $lambda$]]
#let weights(plus, minus) = [$theta$ has a weight for each pixel. Ink there speaks for #plus or for #minus, by its colour.]
#let standardised = [The weights apply to the standardised pixels.]
#let no-theta = [Under a kernel, $theta$ has no weight for each pixel.]
#let focus = [Put one problem in focus, above the plot, to see its own#if not kernel [, and its $theta$].]
#let unused = [A dot is a pixel that the model does not use.]
