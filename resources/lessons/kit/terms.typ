// Makes each term of the glossary a link, wherever it stands. The window gives it its meaning.
#import "setting.typ": request, theta, lambda

// The ids of the terms, by their written forms and by their symbols.
#let index() = {
  let (forms, symbols) = ((:), (:))
  let notated = ("θ": theta.text, "λ": lambda.text)
  for (id, term) in toml("/glossary.toml") {
    let words = term.at(request.language)
    for form in (words.name, ..words.at("also", default: ())) { forms.insert(form, id) }
    if term.at("symbol", default: "").clusters().len() == 1 {
      symbols.insert(notated.at(term.symbol, default: term.symbol), id)
    }
  }
  (forms, symbols)
}

// The longest first, so that "soft margin" is not taken for "margin". A Korean term runs on into its particle.
// Only the first letter may change its case: with (?i), compiling this takes longer than setting a block.
#let any-of(forms) = {
  let either-case(form) = "[" + lower(form.first()) + upper(form.first()) + "]" + form.slice(form.first().len())
  let choices = "(" + forms.sorted(key: form => -form.len()).map(either-case).join("|") + ")"
  regex(if request.language == "en" { "(?-u:\\b)" + choices + "s?(?-u:\\b)" } else { choices })
}

#let with-terms(body) = {
  if body == none { return }
  let (forms, by-symbol) = index()
  let by-form = for (form, id) in forms { ((lower(form)): id, (lower(form) + "s"): id) }
  let (any-form, any-symbol) = (any-of(forms.keys()), regex("^[" + by-symbol.keys().join() + "]$"))
  show any-form: it => {
    let url = "term:" + by-form.at(lower(it.text))
    if request.language != "ko" { return link(url, it) }
    // Each word is kept whole and with its particle, as in type.typ.
    it.text.split(" ").map(word => link(url, box(word))).join(" ") + sym.wj
  }
  // A letter in a formula is not `text`.
  show any-symbol: it => if it.func() == text { it } else { link("symbol:" + by-symbol.at(it.text), it) }
  body
}
