"""From a table, however it was saved, to labelled points.

`delimited`, `sparse`, `arff`, `matlab` and `workbook` give a `grid` of text. `layout` finds the
table in it, `guess` makes the obvious choice of columns, and `extract` takes the points.
"""
