"""One module a command, with its `PURPOSE`, `add_arguments(parser)` and `run(options)`."""
