// One block of the practice panel. svmgui/ui/classroom/page.py writes the request.
#import "/kit/words.typ": *
#import "/kit/plain.typ": plain
#import "/kit/spots.typ": plain-text
#import "/kit/type.typ": typeface
#import "problem.typ": w, statement
#import "plot.typ": plot
#import "worked.typ": answers
#import "/kit/working.typ": working

#set page(width: request.width * 1pt, height: auto, margin: (x: 2pt, y: 5pt), fill: none)
#show: typeface.with(14pt)

#let p = request.problem
#let body = if "solution" in request {
  block(inset: (top: 8pt), text(size: 17pt, weight: "bold", w.solution))
  answers(p, request.solution)
  text(size: 13pt, working(request.solution.working))
} else if "curves" in request {
  align(center, plot(p, 220pt, curves: request.curves, boundary: mine))
} else { statement(p) }

#body
#plain-text(if "curves" in request { w.your-curve } else { plain(body) })
