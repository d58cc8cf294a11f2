"""Margin Lab. Programs use the `solver` package and the command line; nothing here is public."""
