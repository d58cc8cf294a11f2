// Makes each term of the glossary a link, wherever it stands. The window gives it its meaning.
#import "setting.typ": request, theta, lambda

#let (by-form, by-symbol) = {
  let (forms, symbols) = ((:), (:))
  let notated = ("θ": theta.text, "λ": lambda.text)
  for (id, term) in toml("/glossary.toml") {
    let words = term.at(request.language)
    for form in (words.name, ..words.at("also", default: ())) {
      forms.insert(lower(form), id)
      if request.language == "en" { forms.insert(lower(form) + "s", id) }
    }
    if term.at("symbol", default: "").clusters().len() == 1 {
      symbols.insert(notated.at(term.symbol, default: term.symbol), id)
    }
  }
  (forms, symbols)
}
// The longest first, so that "soft margin" is not taken for "margin". A Korean term runs on into its particle.
#let any-form = {
  let edge = if request.language == "en" { "(?-u:\\b)" }
  regex("(?i)" + edge + "(" + by-form.keys().sorted(key: form => -form.len()).join("|") + ")" + edge)
}
#let any-symbol = regex("^[" + by-symbol.keys().join() + "]$")

#let with-terms(body) = {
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
