// One block of the Evaluate page. svmgui/ui/evaluation/page.py writes the request.
#import "/kit/plain.typ": plain
#import "/kit/type.typ": typeface
#import "figures.typ": *
#import "map.typ": score-map

#set page(width: request.width * 1pt, height: auto, margin: (x: 2pt, y: 5pt), fill: none)
#show: typeface.with(14pt)

#let body = if request.part == "map" {
  section(w.map, { score-map(request.map); remark[#w.click-map #if request.by_folds { w.optimistic } else { w.training-only }] })
} else if request.part == "overview" {
  let e = request.evaluation
  overview(e)
  e.tuning.map(remark).join()
  comparison(e)
  section(w.confusion, { confusion(e); if request.clickable { remark(w.click-matrix) } })
} else {
  let e = request.evaluation
  section(w.by-class, by-class(e))
  if e.roc != none { section(e.roc.title, roc(e.roc)) }
  section(w.settings, remark(e.settings.join(linebreak())))
}

#body
#plain-text(plain(body))
