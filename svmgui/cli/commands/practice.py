"""`svmgui practice`."""

from argparse import ArgumentParser, Namespace

from svmgui.cli import arguments, output
from svmgui.files.errors import FileError
from svmgui.view.view import View

PURPOSE = "write a problem sheet, with its answers"


def add_arguments(parser: ArgumentParser) -> None:
    arguments.add_language(parser)
    arguments.add_output(parser, ["pdf"])
    parser.add_argument("--count", type=int, required=True, metavar="N", help="of problems")
    parser.add_argument("--seed", type=int, required=True, metavar="S", help="picks the problems")


def run(options: Namespace) -> None:
    from svmgui.files import sheet

    output.ending(options.output, "pdf")
    if options.seed < 0:
        raise FileError("--seed must not be negative")
    language, notation = options.lang or "en", options.notation or View.notation
    output.write_file(options.output, sheet.pdf(options.count, options.seed, language, notation))
