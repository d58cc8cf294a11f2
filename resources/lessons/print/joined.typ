// PDFs one after another, as they are. `parts` has the number of pages of 0.pdf, 1.pdf and so on.
#let (paper, parts) = json(bytes(sys.inputs.request))
#set document(title: "Margin Lab", date: none)
#set page(paper: paper, margin: 0pt)
#for (k, count) in parts.enumerate() {
  for n in range(count) { page(image("/" + str(k) + ".pdf", page: n + 1)) }
}
