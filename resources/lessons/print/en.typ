#import "/kit/words.typ": *

#let handout = "From the primal problem to the prediction"
#let by-hand = "Solved by hand"
#let setting(count, margin, kernel) = [Points: #count · #margin · #kernel]
#let (hard, soft-with, linear) = ([hard margin], price => [soft margin, #price], [linear kernel])
#let numbers = [WITH THESE POINTS]
#let more-rows(count) = [Not listed: #count more.]
#let more-columns(count) = [The dots stand for #count more of the #dimension features. Every calculation uses them all.]
#let status = [KKT status]
#let figure = "The points, with the boundary if there is one"
