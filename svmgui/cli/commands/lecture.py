"""`svmgui lecture`."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from svmgui.cli import arguments, output, source
from svmgui.files.errors import FileError
from svmgui.files.lecture.document import (
    ENDING,
    MOST_CHARACTERS,
    Lecture,
    LectureScene,
    check_count,
)
from svmgui.files.table.grid import Workbook
from svmgui.text.language import tr, tr_noop
from svmgui.view.view import View

PURPOSE = tr_noop("join scenes into a lecture")


def add_arguments(parser: ArgumentParser) -> None:
    purpose = tr("a .svmlab scene, titled with its file's name; or a lecture, for all its scenes")
    parser.add_argument("scenes", nargs="+", type=Path, metavar="SCENE", help=purpose)
    arguments.add_language(parser, notation=False)
    arguments.add_output(parser, [ENDING])


def run(options: Namespace) -> None:
    from svmgui.files.lecture import format

    output.ending(options.output, ENDING)
    check_count(len(options.scenes))
    lecture = Lecture(tuple(scene for path in options.scenes for scene in _scenes(path)))
    output.write_file(options.output, format.encode(lecture))


def _scenes(path: Path) -> tuple[LectureScene, ...]:
    found = source.read_any_file(path)
    if isinstance(found, Lecture):
        return found.scenes
    if isinstance(found, Workbook):
        raise FileError(
            tr(
                "{path} is a table; make a scene with `svmgui export FILE -o FILE.svmlab`",
                path=path,
            )
        )
    output.say(*(f"{path}: {note}" for note in found.notes))
    title = path.stem.encode(errors="replace").decode()[: MOST_CHARACTERS["title"]]
    view = View(**found.for_window().view_settings)
    return (LectureScene.of(title, found.document, view, found.frame),)
