// The request, and the notation that follows from it.
#let request = json(bytes(sys.inputs.request))
#let (soft, kernel) = (request.soft, request.kernel)
#let dimension = request.at("dimension", default: 2)
// The one of these that suits the number of features.
#let by-dimension(one, two, more) = (one, two).at(dimension - 1, default: more)
// Under class weights, each point has the C of its class.
#let weighted = request.at("weighted", default: false)
#let price = if weighted { $C_i$ } else { $C$ }
#let penalty = if weighted { $sum_i C_i xi_i$ } else { $C sum_i xi_i$ }
// Three or more classes, with no two-class problem in focus.
#let combined = request.at("combined", default: false)
#let against-rest = request.at("against-rest", default: false)
#let printed = request.at("printed", default: false)

#let (ink, muted, rule, accent, positive, negative, mine, good, bad, paper) = (
  ("ink", "muted", "rule", "accent", "positive", "negative", "mine", "good", "bad", "paper")
).map(name => rgb(request.colours.at(name)))
#let colour-of(y) = if y > 0 { positive } else { negative }
// Mixed with the paper, as Qt does not read a transparent colour from Typst's SVG.
#let wash(colour, share) = color.mix((colour, share), (paper, 100% - share), space: rgb)

#let (theta, theta0, lambda) = if request.notation == "w" {
  ($w$.body, $b$.body, [#sym.alpha])
} else {
  ([#sym.theta], $theta_0$.body, [#sym.lambda])
}
#let dotted(a, b) = $#a^top #b$
#let similar(a, b) = if kernel { $K(#a, #b)$ } else { dotted(a, b) }
#let lifted(x) = if kernel { $phi(#x)$ } else { x }
#let half = $1/2 norm(theta)^2$
#let objective = if soft { $half + penalty$ } else { half }
#let allowed = if soft { $0 <= lambda_i <= price$ } else { $lambda_i >= 0$ }
#let sign = math.op("sign")

// `outline` is in hundredths of the radius.
#let shaped(outline, colour, size) = box(width: size, height: size, place(polygon(
  fill: colour, ..outline.map(corner => corner.map(v => size * (0.5 + v / 200))),
)))

// A point of that class, as on the canvas.
#let marker(y, size) = {
  let outline = request.at("shapes", default: (:)).at(if y > 0 { "positive" } else { "negative" }, default: none)
  if outline != none { return shaped(outline, colour-of(y), size) }
  square(size: size, radius: if y > 0 { 50% } else { 0% }, fill: colour-of(y))
}
