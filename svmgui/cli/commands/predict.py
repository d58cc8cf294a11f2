"""`svmgui predict`."""

import sys
from argparse import ArgumentParser, Namespace
from pathlib import Path

from svmgui.cli import arguments, output, progress, source
from svmgui.files import atomic
from svmgui.files.errors import FileError
from svmgui.files.table.choice import Choice
from svmgui.models.work import Work
from svmgui.text.language import tr, tr_noop

PURPOSE = tr_noop(
    "apply a saved model to a table, and write its rows with `predicted` and the score"
)


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("model", type=Path, metavar="MODEL", help=tr("from `svmgui export … -o MODEL.json`"))
    add(
        "file", type=Path, metavar="FILE", help=tr("a table with the model's columns, in any order")
    )
    arguments.add_output(parser, ["csv"])
    arguments.add_reading(parser.add_argument_group(tr("the table")))
    add("--label", metavar="COLUMN", help=tr("of a table with no header: the column to pass over"))
    arguments.add_language(parser, notation=False)


def run(options: Namespace) -> None:
    from svmgui.files import opening, predictions, saved_model

    output.ending(options.output, "csv")
    if any(atomic.same_file(options.output, path) for path in (options.model, options.file)):
        raise FileError(tr("{path} is one of the inputs; choose another name", path=options.output))
    with source.naming(options.model):
        model = saved_model.read(options.model)
    choice = Choice(options.sheet, options.header, options.decimal, label=options.label)

    def work() -> Work[predictions.Predictions]:
        found = opening.read(options.file, options.encoding)
        return (yield from predictions.predicting(model, found, choice))

    with source.naming(options.file):
        result = progress.run(tr("Predicting…"), work())
    output.say(*result.notes)
    output.write_file(options.output, result.content)
    output.write_line(result.summary, sys.stdout)
