"""Small lectures for the tests."""

from svmgui.examples.catalogue import EXAMPLES
from svmgui.files.lecture import format
from svmgui.files.lecture.document import Lecture, LectureScene
from svmgui.view.view import View

MARKUP = '<b>&amp; #panic("x") $a$ *b* {0} \\'


def scene(title, example="seven-points", **view):
    return LectureScene.of(title, EXAMPLES[example].document(), View(**view), None)


def written(path, *scenes):
    path.write_bytes(format.encode(Lecture(scenes)))
    return path
