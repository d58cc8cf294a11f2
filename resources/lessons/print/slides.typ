// A lecture, a page a scene. svmgui/files/lecture/slides.py writes the request.
#import "/kit/setting.typ": *

#set document(title: request.slides.first().title, date: none)
#set page(width: 960pt, height: 540pt, margin: (x: 32pt, top: 26pt, bottom: 42pt), footer: context {
  set text(size: 10pt, fill: muted)
  [Margin Lab #h(1fr) #counter(page).display("1 / 1", both: true)]
})
#set text(font: ("Pretendard", "Droid Sans Fallback"), fill: ink, lang: request.language)
#show heading: it => it.body

// The user's text, as large as fits that height. Only a word wider than the page is broken.
#let within(height, size, words, weight: "regular") = layout(room => {
  let set-at(size) = block(width: room.width, {
    set text(size: size, weight: weight)
    // Typst takes the direction from the language, so a line that starts in Hebrew or Arabic needs it.
    set text(dir: if words.starts-with(regex("\P{L}*[\p{Hebrew}\p{Arabic}]")) { rtl } else { ltr })
    show regex("\S{2,}"): word => context {
      if measure(word).width > room.width { word.text.clusters().map(box).join() }
      else if word.text.contains(regex("[가-힣]")) { box(word) } else { word }
    }
    words
  })
  let size = size
  while measure(set-at(size)).height > height { size *= 0.9 }
  set-at(size)
})

#let drawing(svg, ..size) = image(bytes(svg), format: "svg", ..size)
#let filling(svg) = drawing(svg, width: 100%, height: 100%, fit: "contain")
// At the column's width, unless that is too tall.
#let at-top(svg, share) = layout(room => {
  let tall = measure(drawing(svg, width: room.width)).height > share * room.height
  if tall { drawing(svg, height: share * room.height) } else { drawing(svg, width: room.width) }
})

#for slide in request.slides {
  page(grid(
    rows: (auto, 1fr, auto), columns: 100%, row-gutter: 14pt,
    heading(within(62pt, 28pt, slide.title, weight: "bold")),
    grid(
      columns: (1.15fr, 1fr), rows: 100%, column-gutter: 20pt, align: center + horizon,
      filling(slide.figure),
      if slide.lifted == none { at-top(slide.lesson, 1) } else {
        grid(rows: (auto, 1fr), columns: 100%, at-top(slide.lesson, 0.5), filling(slide.lifted))
      },
    ),
    within(110pt, 18pt, slide.remark),
  ))
}
