"""`svmgui solve`."""

import sys
from argparse import ArgumentParser, Namespace

from svmgui.cli import arguments, output, source
from svmgui.cli.source import model_of, optimum_of
from svmgui.files import exports, multiclass_report, report
from svmgui.files.errors import FileError
from svmgui.models.multiclass import MulticlassOptimum
from svmgui.text.language import tr, tr_noop

PURPOSE = tr_noop("print the worked result, or the model file")


def add_arguments(parser: ArgumentParser) -> None:
    arguments.add_source(parser)
    arguments.add_language(parser)
    add = parser.add_mutually_exclusive_group().add_argument
    add("--json", action="store_true", help=tr("print the model file"))
    add("--by-hand", action="store_true", help=tr("print the working, as for an exam"))


def run(options: Namespace) -> None:
    if not (options.file or options.example):
        raise FileError(tr("solve needs a FILE or --example NAME; `svmgui examples` lists them"))
    opened = source.with_options(source.read(options), options)
    output.say(*opened.notes)
    optimum = optimum_of(opened) if options.by_hand else model_of(opened.document)
    if options.json:
        output.write_line(exports.encode("json", optimum).decode(), sys.stdout, end="")
    elif isinstance(optimum, MulticlassOptimum):
        output.write_line(multiclass_report.report(optimum, not options.decimals), sys.stdout)
    elif options.by_hand:
        output.write_line(report.by_hand(optimum, not options.decimals), sys.stdout)
    else:
        output.write_line(report.report(optimum, optimum.style(not options.decimals)), sys.stdout)
