// The report of an evaluation. svmgui/files/evaluation_report.py writes the request.
#import "/evaluation/figures.typ": *
#import "/evaluation/map.typ": score-map
#import "style.typ": on-paper

#show: on-paper.with(w.title, 10pt)
#let e = request.evaluation

= #w.title
#e.settings.join(linebreak())

#overview(e)
#e.tuning.map(remark).join()
#let matrix = section(w.confusion, confusion(e))
#let classes = section(w.by-class, by-class(e))
#if e.classes.len() > 10 { matrix; classes } else {
  let (left, right) = if e.roc == none { (matrix, classes) } else { (matrix + classes, section(e.roc.title, roc(e.roc))) }
  block(above: 1.8em, grid(columns: (3fr, 2fr), gutter: 2em, left, right))
}
#comparison(e)
#if request.map != none { section(w.map, { score-map(request.map); remark(w.optimistic) }) }
#if request.credit != "" { remark(request.credit) }
