"""Solving an SVM by hand: guess the support vectors, solve their equations, check, and repeat.

`method.work` does the arithmetic and keeps it as data. `script.lines` puts that into words, and
`notation` writes those as plain text, as LaTeX or for Typst.
"""
