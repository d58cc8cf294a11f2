// Content as plain text, for screen readers.
#let plain(it) = {
  if type(it) == str { return it }
  if type(it) == symbol { return str(it) }
  if type(it) != content { return "" }
  let kind = repr(it.func())
  let all(items, between) = items.map(plain).join(between, default: "")
  let grouped(item) = { let s = plain(item).trim(); if s.contains(regex("[ +/^]")) { "(" + s + ")" } else { s } }
  if kind == "h" and it.at("weak", default: false) { "\n" }  // between formulas in a row
  else if kind in ("space", "h", "linebreak") { " " }
  else if kind == "parbreak" { "\n" }
  else if kind == "smartquote" { "'" }
  else if kind == "metadata" { plain(it.value) + "\n" }
  else if kind == "frac" { grouped(it.num) + "/" + grouped(it.denom) }
  else if kind == "root" { "√" + grouped(it.radicand) }
  else if kind == "accent" { plain(it.base) + plain(it.accent) }
  else if kind == "vec" { "(" + all(it.children, ", ") + ")" }
  else if kind == "mat" { "(" + it.rows.map(row => all(row, ", ")).join("; ") + ")" }
  else if kind == "attach" {
    plain(it.base)
    for (field, mark) in (("b", "_"), ("t", "^")) { if it.has(field) { mark + grouped(it.at(field)) } }
  }
  else if kind == "grid" { all(it.children, " ") + "\n" }
  else if kind == "block" { "\n" + plain(it.at("body", default: none)) + "\n" }
  else if it.has("children") { all(it.children, "") }
  else if it.has("child") { plain(it.child) }
  else if it.has("body") { plain(it.body) }
  else if it.has("text") { plain(it.text) }
  else { "" }
}
