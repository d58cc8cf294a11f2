"""`svmgui export`."""

import sys
from argparse import ArgumentParser, Namespace
from dataclasses import replace

from svmgui.cli import arguments, output, progress, source
from svmgui.cli.source import model_of, optimum_of
from svmgui.files import exports, report
from svmgui.files.errors import FileError
from svmgui.files.lecture.document import Lecture
from svmgui.files.opened import Opened
from svmgui.files.table.grid import Workbook
from svmgui.lesson.course import STEPS
from svmgui.lesson.scene import Scene
from svmgui.text.language import tr, tr_noop
from svmgui.view.view import View

PURPOSE = tr_noop("write the figure, the model, the table, the scene or slides to a file")
_FIGURES = ("png", "svg", "pdf")
_ENDINGS = (*_FIGURES, "gif", *exports.FORMATS, "svmlab")
_WRITES = {  # the flags that only some formats take
    "window": ("png",),
    "handout": ("pdf",),
    "by-hand": ("pdf",),
    "plot": _FIGURES,
    "sweep": ("gif",),
    "caption": (*_FIGURES, "gif"),
}


def add_arguments(parser: ArgumentParser) -> None:
    arguments.add_source(parser)
    arguments.add_language(parser)
    arguments.add_view(parser)
    arguments.add_output(parser, _ENDINGS)
    parser.add_argument("--window", action="store_true", help=tr("the whole window (png)"))
    paper = parser.add_mutually_exclusive_group().add_argument
    paper("--handout", action="store_true", help=tr("the worked derivation (pdf)"))
    paper("--by-hand", action="store_true", help=tr("the working, as for an exam (pdf)"))
    add = parser.add_argument
    add("--plot", action="store_true", help=tr("the step's own plot (png, svg, pdf)"))
    add("--sweep", metavar="C=FROM:TO", help=tr("or gamma (gif); without it, the step's animation"))
    add("--caption", action="store_true", help=tr("the kernel, C, gamma and equation, underneath"))
    add("--scale", type=float, help=tr("0.25 to 8; default 2 for a png, and 1 for a gif"))


def run(options: Namespace) -> None:
    ending = output.ending(options.output, *_ENDINGS)
    given = [
        flag for flag in _WRITES if getattr(options, flag.replace("-", "_")) not in (None, False)
    ]
    for flag in given:
        if ending not in _WRITES[flag]:
            endings = ", .".join(_WRITES[flag])
            raise FileError(tr("--{flag} writes .{ending} only", flag=flag, ending=endings))
    if len(given) > 1 and given[0] in ("window", "handout", "by-hand"):
        raise FileError(tr("give --{one} or --{other}, not both", one=given[0], other=given[1]))
    if options.scale is None:
        options.scale = 1.0 if ending == "gif" else 2.0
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
    if ending != "pdf" or options.handout or options.by_hand or options.plot or options.caption:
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
    if ending == "gif":
        return _gif(opened, view, options)
    from svmgui import app

    if options.by_hand:
        optimum_of(opened)  # without a solution there is no working, and this says why
    if options.handout and opened.document.many_classes:
        note = tr(
            "A handout covers one two-class problem: a scene's pair in focus, or that of "
            "--positive and --negative."
        )
        output.say(note)
    if options.window or options.handout or options.by_hand:
        kind = "window" if options.window else "handout" if options.handout else "by-hand"
        return app.picture(opened, view, kind, options.scale)
    return app.figure(opened, view, ending, options.scale, options.plot, options.caption)


def _gif(opened: Opened, view: View, options: Namespace) -> bytes:
    from svmgui import app
    from svmgui.ui.gif import frames

    if options.sweep is None:
        if not STEPS[view.step].animation:
            animated = ", ".join(step.id for step in STEPS.values() if step.animation)
            raise FileError(
                tr("a .gif needs --sweep, or a --step with an animation: {steps}", steps=animated)
            )
        return app.gif(opened, view, frames.animation, options.scale, options.caption)
    name, _, ends = options.sweep.partition("=")
    try:
        swept, (first, last) = frames.SWEPT[name.strip()], map(arguments.number, ends.split(":"))
    except (KeyError, ValueError):
        raise FileError(tr("--sweep takes C or gamma and its two ends, as in C=0.01:100")) from None
    values = frames.sweep_values(opened.document, swept, first, last)

    def solved(scene: Scene) -> frames.Frames:
        return progress.run(tr("Solving each frame…"), frames.sweep(scene, swept, values))

    return app.gif(opened, view, solved, options.scale, options.caption)
