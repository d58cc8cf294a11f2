"""`svmgui export`."""

import sys
from argparse import ArgumentParser, Namespace
from dataclasses import replace

from svmgui.cli import arguments, output, source
from svmgui.cli.source import model_of, optimum_of
from svmgui.files import exports, report
from svmgui.files.errors import FileError
from svmgui.files.lecture.document import Lecture
from svmgui.files.opened import Opened
from svmgui.files.table.grid import Workbook
from svmgui.text.language import tr, tr_noop

PURPOSE = tr_noop("write the figure, the model, the table, the scene or slides to a file")
_ENDINGS = ("png", "svg", "pdf", *exports.FORMATS, "svmlab")


def add_arguments(parser: ArgumentParser) -> None:
    arguments.add_source(parser)
    arguments.add_language(parser)
    arguments.add_view(parser)
    arguments.add_output(parser, _ENDINGS)
    parser.add_argument("--window", action="store_true", help=tr("the whole window (png)"))
    paper = parser.add_mutually_exclusive_group().add_argument
    paper("--handout", action="store_true", help=tr("the worked derivation (pdf)"))
    paper("--by-hand", action="store_true", help=tr("the working, as for an exam (pdf)"))
    parser.add_argument(
        "--scale", type=float, default=2.0, help=tr("of a png, 0.25 to 8; default 2")
    )


def run(options: Namespace) -> None:
    ending = output.ending(options.output, *_ENDINGS)
    for flag, only in (("window", "png"), ("handout", "pdf"), ("by-hand", "pdf")):
        if getattr(options, flag.replace("-", "_")) and ending != only:
            raise FileError(tr("--{flag} writes .{ending} only", flag=flag, ending=only))
    if not 0.25 <= options.scale <= 8:
        raise FileError(tr("--scale must be from 0.25 to 8"))
    if options.file and options.output.resolve() == options.file.resolve() and ending != "svmlab":
        raise FileError(tr("{path} is the data itself; choose another name", path=options.output))
    found = source.read_any(options)
    if isinstance(found, Lecture):
        output.write_file(options.output, _slides(found, ending, options))
        return
    opened = source.with_options(found, options)
    output.say(*opened.notes)
    if not opened.path:  # a table gives a scene of the named features alone
        opened = replace(opened, document=replace(opened.document, unused=()))
    output.write_file(options.output, _content(opened, ending, options))
    if isinstance(found, Workbook):
        output.write_line(report.classes(opened.document), sys.stdout)


def _slides(lecture: Lecture, ending: str, options: Namespace) -> bytes:
    if ending != "pdf" or options.handout or options.by_hand:
        raise FileError(
            tr("{path} is a lecture, which exports only as slides: -o FILE.pdf", path=options.file)
        )
    from svmgui import app

    return app.slides(lecture, options.lang or "en")


def _content(opened: Opened, ending: str, options: Namespace) -> bytes:
    if ending in exports.FORMATS:
        return exports.encode(ending, model_of(opened.document))
    view = source.view_of(opened.for_window(), options)
    if ending == "svmlab":
        from svmgui.files import lab

        return lab.encode(opened.document, view, opened.frame)
    from svmgui import app

    kind = "window" if options.window else "handout" if options.handout else ending
    if options.by_hand:
        optimum_of(opened.document)  # without a solution there is no working, and this says why
        kind = "by-hand"
    return app.picture(opened, view, kind, options.scale)
