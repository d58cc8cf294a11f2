"""`svmgui practice`."""

from argparse import ArgumentParser, Namespace
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from svmgui.cli import arguments, output, progress, source
from svmgui.files.errors import FileError
from svmgui.text.language import tr, tr_noop
from svmgui.view.view import View

if TYPE_CHECKING:
    from svmgui.files.sheet import Order

PURPOSE = tr_noop("write a problem sheet, or variants of a scene, with the answers")


def add_arguments(parser: ArgumentParser) -> None:
    arguments.add_source(parser)
    arguments.add_language(parser)
    arguments.add_output(parser, ["pdf"])
    add = parser.add_argument
    add("--count", type=int, required=True, metavar="N", help=tr("of problems"))
    add("--seed", type=int, default=0, metavar="S", help=tr("picks the problems; default 0"))
    add("--level", choices=("1", "2", "3", "kernel"), help=tr("one kind of problem; 3 is soft"))
    add("--key", type=Path, metavar="FILE", help=tr("write the answers to this PDF instead"))
    add("--paper", type=str.title, choices=("A4", "Letter"), default="A4")
    add("--question", default="", metavar="TEXT", help=tr("your own, for the variants of a scene"))


def run(options: Namespace) -> None:
    from svmgui.files import sheet

    for path in filter(None, (options.output, options.key)):
        output.ending(path, "pdf")
    sheet.check_apart(options.output, options.key, options.file)
    if options.seed < 0:
        raise FileError(tr("--seed must not be negative"))
    order = sheet.Order(
        options.count,
        options.seed,
        options.lang or "en",
        options.notation or View.notation,
        options.level,
        question=options.question,
        paper=options.paper,
        separate_key=options.key is not None,
    )
    if options.file or options.example:
        order = _of_scene(order, options)
    elif flag := _scene_flag(options):
        raise FileError(tr("--{flag} needs a scene: give a FILE or --example", flag=flag))
    printed = progress.run(tr("Making the problem sheet…"), sheet.making(order))
    if printed.key:  # first, so that there is never a new sheet with an old key
        output.write_file(options.key, printed.key)
    output.write_file(options.output, printed.sheet)
    if printed.shortfall:
        output.say(printed.shortfall)


def _of_scene(order: "Order", options: Namespace) -> "Order":
    if options.level:
        raise FileError(tr("give a scene or --level, not both"))
    opened = source.with_options(source.read(options), options)
    output.say(*opened.notes)
    view = source.view_of(opened, options)
    return replace(
        order,
        task=source.optimum_of(opened).task,
        language=view.language,
        notation=view.notation,
        fractions=view.fractions,
    )


def _scene_flag(options: Namespace) -> str | None:
    """One that was given, and says something about a scene."""
    arguments.add_source(parser := ArgumentParser())
    defaults = vars(parser.parse_args([])) | {"question": ""}
    given = (name for name, default in defaults.items() if getattr(options, name) != default)
    return next((name.replace("_", "-") for name in given), None)
