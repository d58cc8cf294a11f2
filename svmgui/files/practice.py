"""The two files that practice keeps: an open problem, and the record of progress."""

from collections.abc import Mapping
from typing import Annotated, Literal, TypeVar

import msgspec

from svmgui.files import lab, schema
from svmgui.files.errors import FileError
from svmgui.lesson.practice import feedback, generate, own_scene
from svmgui.lesson.practice.answers import Answers, Question, boxes
from svmgui.lesson.practice.exercise import Exercise
from svmgui.lesson.practice.progress import REMEMBERED, Progress, Topic
from svmgui.lesson.practice.state import PracticeState
from svmgui.models.task import BinaryTask
from svmgui.text.language import tr
from svmgui.view.view import View

VERSION = 1

# The names that files store. They never change, whatever the members come to be called.
_QUESTIONS = {
    "support": Question.SUPPORT,
    "line": Question.LINE,
    "width": Question.WIDTH,
    "lambdas": Question.LAMBDAS,
    "prediction": Question.PREDICTION,
}
_TOPICS = {"pair": Topic.PAIR, "band": Topic.BAND, "soft": Topic.SOFT, "kernel": Topic.KERNEL}

Member = TypeVar("Member")
Number = Annotated[int, msgspec.Meta(ge=generate.NUMBERS[0], le=generate.NUMBERS[-1])]


class _Answers(msgspec.Struct):
    picked: list[int]
    typed: dict[str, list[str]]


class _Problem(msgspec.Struct, tag_field="format", tag="svmgui-problem"):
    version: int
    problem: tuple[Literal[1, 2, 3], Number] | str  # a level and a number, or a .svmlab scene
    draft: _Answers
    checked: _Answers
    hints: list[int]
    revealed: bool
    counted: list[str]
    on_screen: bool


class _Progress(msgspec.Struct, tag_field="format", tag="svmgui-progress"):
    version: int
    results: dict[str, dict[str, list[bool]]]  # by topic, then by question


class _Version(msgspec.Struct):
    version: int


def encode_problem(state: PracticeState, on_screen: bool) -> bytes:
    exercise = state.exercise
    scene = "" if exercise.level else lab.encode(exercise.document, View()).decode()
    stored = {
        "format": _Problem.__struct_config__.tag,
        "version": VERSION,
        "problem": scene or (exercise.level, exercise.number),
        "draft": _stored(state.draft),
        "checked": _stored(state.answers),
        "hints": state.taken,
        "revealed": state.revealed,
        "counted": [name for name, question in _QUESTIONS.items() if question in state.counted],
        "on_screen": on_screen,
    }
    return msgspec.json.encode(stored)


def decode_problem(content: bytes) -> tuple[PracticeState, bool]:
    """The state, and whether the problem was on screen. Raises `FileError`."""
    stored = schema.unpack(content.decode(errors="replace"), _Problem, VERSION)
    if isinstance(stored.problem, str):
        try:
            exercise = own_scene.exercise(BinaryTask(lab.decode(stored.problem).document))
        except own_scene.Unsuitable as error:
            raise schema.damaged(str(error)) from error
    else:
        exercise = generate.exercise(*stored.problem)
    if not set(stored.hints) <= set(range(len(feedback.hints(exercise)))):
        raise _misfit()
    state = PracticeState(
        exercise,
        _answers(stored.checked, exercise),
        tuple(stored.hints),
        _answers(stored.draft, exercise),
        stored.revealed,
        frozenset(_named(_QUESTIONS, name) for name in stored.counted),
    )
    return state, stored.on_screen


def encode_progress(progress: Progress) -> bytes:
    results = {
        name: {key: list(progress.of(topic, question)) for key, question in _QUESTIONS.items()}
        for name, topic in _TOPICS.items()
    }
    return msgspec.json.encode(_Progress(VERSION, results))


def decode_progress(content: bytes) -> Progress:
    """Raises `FileError`."""
    stored = schema.unpack(content.decode(errors="replace"), _Progress, VERSION)
    return Progress(
        {
            (_named(_TOPICS, topic), _named(_QUESTIONS, question)): tuple(results[-REMEMBERED:])
            for topic, questions in stored.results.items()
            for question, results in questions.items()
            if results
        }
    )


def is_newer(content: bytes) -> bool:
    """Whether a later release wrote it, so that it is not damaged and must be left alone."""
    try:
        return msgspec.json.decode(content, type=_Version).version > VERSION
    except (msgspec.DecodeError, RecursionError):
        return False


def _stored(answers: Answers) -> _Answers:
    typed = {name: list(answers.typed[q]) for name, q in _QUESTIONS.items() if q in answers.typed}
    return _Answers(list(answers.picked), typed)


def _answers(stored: _Answers, exercise: Exercise) -> Answers:
    typed = {_named(_QUESTIONS, name): texts for name, texts in stored.typed.items()}
    names = boxes(exercise)
    fits = all(len(texts) == len(names.get(question, ())) for question, texts in typed.items())
    if not (fits and set(stored.picked) <= set(range(len(exercise.points)))):
        raise _misfit()
    return Answers(sorted(set(stored.picked)), typed)


def _named(members: Mapping[str, Member], name: str) -> Member:
    if name not in members:
        raise schema.damaged(tr("“{word}” is not a known kind of question.", word=name))
    return members[name]


def _misfit() -> FileError:
    return schema.damaged(tr("The answers do not fit the problem."))
