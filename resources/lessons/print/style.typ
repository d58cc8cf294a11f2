// The lessons' type, on paper, where nothing answers the mouse.
#import "/kit/setting.typ": *
#import "/kit/type.typ": typeface

#let styled(size, body) = {
  show: typeface.with(size)
  // The marks that kit/spots.typ leaves for the window.
  show link: none
  show box.where(fill: rgb("#010203")): it => box(
    width: it.width, height: it.height, inset: it.inset, it.body,
  )
  body
}

#let on-paper(title, size, body) = {
  set document(title: title, date: none)
  set page(paper: request.at("paper", default: "a4"), margin: (x: 18mm, top: 16mm, bottom: 18mm), footer: context {
    set text(size: 8pt, fill: muted)
    // A long document is set in parts, which cannot know the total.
    let before = request.at("pages-before", default: none)
    let number = if before == none { counter(page).display("1 / 1", both: true) } else { before + here().page() }
    [Margin Lab · #title #h(1fr) #number]
  })
  show heading.where(level: 1): set text(size: 17pt)
  show heading.where(level: 2): set text(size: 12pt)
  show heading: set block(below: 0.9em)
  styled(size, body)
}
