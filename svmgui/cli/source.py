"""The points, the problem and the view that a command line names, and that problem's optimum."""

import math
from argparse import Namespace
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import fields, replace
from pathlib import Path

from solver import InvalidProblem
from svmgui.cli import class_weights, output
from svmgui.document import features
from svmgui.document.document import Document, Strategy
from svmgui.examples import catalogue
from svmgui.examples.tables import TABLES, Table
from svmgui.files.errors import FileError
from svmgui.files.lecture.document import Lecture
from svmgui.files.opened import Opened, with_first_guess
from svmgui.files.table.choice import Choice
from svmgui.files.table.grid import Workbook
from svmgui.geometry.projection import suits_one_scale
from svmgui.kernels.parameter import SCALE, scale_gamma
from svmgui.kernels.registry import BUILT_IN, PARAMETERS, entry_of, with_named_or_typed
from svmgui.kernels.typed import TypedMap
from svmgui.lesson.course import STEPS
from svmgui.models import messages
from svmgui.models.analysis import Analysis, Outcome, analyse
from svmgui.models.multiclass import AnyOptimum, analyse_all
from svmgui.models.optimum import Optimum
from svmgui.text.formula.tokens import FormulaError
from svmgui.text.language import tr
from svmgui.view.view import View


def read(options: Namespace) -> Opened | Workbook:
    """A table stays a `Workbook` until `with_options` or the window chooses its points."""
    return _without_lecture(read_any(options), options.file)


def read_any(options: Namespace) -> Opened | Workbook | Lecture:
    """The same as `read`, or a lecture in the notation and the numbers that the flags ask for."""
    if options.file and options.example:
        raise FileError(tr("give a FILE or --example, not both"))
    _with_kernel(Document(), options)  # a mistake is reported before any window opens
    if not options.file:
        if options.encoding:
            raise FileError(tr("--encoding applies to a FILE only"))
        name = options.example or STEPS[options.step or View.step].example
        return _example(name, choice(options))
    found = read_any_file(options.file, options.encoding)
    if isinstance(found, Lecture):
        return _lecture_with_options(found, options)
    if isinstance(found, Workbook):
        return found
    if _names_columns(choice(options)):
        raise FileError(
            tr("{path} is not a table, so there are no columns to choose from", path=options.file)
        )
    return _standardised(found) if options.standardise else found


def choice(options: Namespace) -> Choice:
    return Choice(**{field.name: getattr(options, field.name) for field in fields(Choice)})


def with_options(found: Opened | Workbook, options: Namespace) -> Opened:
    """With the columns, the margin and the kernel that the flags ask for."""
    if isinstance(found, Workbook):
        from svmgui.files.table import extract

        found = extract.read(found, choice(options), name_flags=True)
    return replace(found, document=_with_parameters(found.document, options))


def view_of(opened: Opened, options: Namespace, **otherwise: str) -> View:
    """A flag overrules the file, which overrules the default."""
    flags = {"language": options.lang, "fractions": False if options.decimals else None}
    flags |= {name: getattr(options, name) for name in ("step", "notation", "theme")}
    given = {name: value for name, value in flags.items() if value is not None}
    return View(**{**otherwise, **opened.view_settings, **given})


def read_file(path: Path, encoding: str | None = None) -> Opened | Workbook:
    return _without_lecture(read_any_file(path, encoding), path)


def read_any_file(path: Path, encoding: str | None = None) -> Opened | Workbook | Lecture:
    from svmgui.files import opening

    with naming(path):
        return opening.read_any(path, encoding)


@contextmanager
def naming(path: Path) -> Iterator[None]:
    """A `FileError` says which file it is about."""
    try:
        yield
    except FileError as error:
        raise FileError(f"{path}: {error}", error.option) from error


def _without_lecture(found: Opened | Workbook | Lecture, path: Path) -> Opened | Workbook:
    if isinstance(found, Lecture):
        raise FileError(
            tr("{path} is a lecture, which `svmgui open` and `svmgui export` take", path=path)
        )
    return found


def _lecture_with_options(lecture: Lecture, options: Namespace) -> Lecture:
    problem = ("step", "kernel", "map", "multiclass", "class_weight", *(p.name for p in PARAMETERS))
    if choice(options) != Choice() or any(getattr(options, name) is not None for name in problem):
        raise FileError(
            tr("{path} is a lecture, whose scenes have their own settings", path=options.file)
        )
    changes = {"notation": options.notation, "fractions": False if options.decimals else None}
    return lecture.with_view(**{name: to for name, to in changes.items() if to is not None})


def _example(name: str, chosen: Choice) -> Opened:
    if name not in catalogue.EXAMPLES:
        raise FileError(
            tr("no example is called {name!r}; `svmgui examples` lists them", name=name)
        )
    document = catalogue.EXAMPLES[name].document()
    table = next((table for table in TABLES if table.credit == document.credit), None)
    if table and chosen != Choice():
        return _from_table(table, document, chosen)
    if _names_columns(chosen):
        raise FileError(
            tr("columns and classes can be chosen from a FILE or an example of measurements only")
        )
    opened = Opened(document, {"equal_axes": suits_one_scale(document.points)})
    return _standardised(opened) if chosen.standardise else opened


def _names_columns(chosen: Choice) -> bool:
    """Whether it says anything that only a table can follow. Any points can be standardised."""
    return replace(chosen, standardise=False) != Choice()


def _standardised(opened: Opened) -> Opened:
    """As new points, since the frame and the line of a scene are in the old units."""
    document = opened.document
    if document.scaling or not len(document):
        return opened
    scaled = features.apply(document, features.of(document), standardise=True)
    fresh = with_first_guess(scaled, opened.notes)
    settings = {**opened.view_settings, **fresh.view_settings}
    return replace(fresh, view_settings=settings, from_model=opened.from_model)


def _from_table(table: Table, base: Document, chosen: Choice) -> Opened:
    """What the flags leave unsaid is as in the example."""
    from svmgui.files.table import extract

    def other_than(word: str | None, names: tuple[str, ...]) -> str:
        return next(name for name in names if name != (word or "").strip().casefold())

    positive, negative = chosen.positive, chosen.negative
    if not base.many_classes:
        positive = positive or other_than(negative, base.classes)
        negative = negative or other_than(positive, base.classes[::-1])
    book = read_file(table.path)
    assert isinstance(book, Workbook)
    whole = replace(
        chosen,
        features=chosen.features or base.raw_features,
        label=chosen.label or table.label,
        positive=positive,
        negative=negative,
        standardise=chosen.standardise or base.scaling is not None,
    )
    return Opened(replace(extract.read(book, whole).document, credit=base.credit, C=base.C))


def _with_parameters(document: Document, options: Namespace) -> Document:
    if options.multiclass:
        document = replace(document, strategy=Strategy(options.multiclass))
    if options.class_weight:
        weights = class_weights.parse(options.class_weight, document.classes)
        document = replace(document, class_weights=weights)
    document = _with_kernel(document, options)
    for parameter in PARAMETERS:
        name, value = parameter.name, getattr(options, parameter.name)
        if value is None:
            continue
        if name != "C" and parameter not in entry_of(document.kernel).parameters:
            raise FileError(tr("--{name} does not apply to this kernel; see --kernel", name=name))
        if value == SCALE:
            value = scale_gamma(document.points)
        if not (parameter.allows(value) or (name == "C" and value == math.inf)):
            raise FileError(
                tr(
                    "--{name} must be from {least:g} to {most:g}",
                    name=name,
                    least=parameter.least,
                    most=parameter.most,
                )
            )
        document = parameter.applied(document, value)
    return document


def _with_kernel(document: Document, options: Namespace) -> Document:
    if options.kernel is not None and options.map is not None:
        raise FileError(tr("give --kernel or --map, not both"))
    flag, text = ("--kernel", options.kernel) if options.map is None else ("--map", options.map)
    try:
        if options.map is not None:
            return replace(document, kernel=TypedMap(text))
        return document if text is None else with_named_or_typed(document, text)
    except FormulaError as error:
        if options.kernel and text.isalpha():  # more likely a name than a formula
            choices = tr("choose from {names}, or give a formula", names=", ".join(BUILT_IN))
            reason = tr("argument --kernel: invalid choice: {text!r}", text=text)
            raise FileError(f"{reason} ({choices})") from None
        raise BadFormula(f"{flag}: {error.marked(text)}") from None


class BadFormula(Exception):
    """The message has several lines, of which the last marks the mistake."""


class NoSolution(Exception):
    """The problem is well formed, and has no answer. The message says why."""


def optimum_of(opened: Opened) -> Optimum:
    """`model_of`, for what needs just two classes. Of many, it takes a scene's pair in focus."""
    document, focus = opened.document, opened.view_settings.get("focus")
    if document.many_classes and not focus:
        reason = tr("This needs two classes, and there are {n}.", n=len(document.classes))
        if opened.path:
            raise FileError(f"{reason} {tr('Choose a pair in the window, and save the scene.')}")
        raise FileError(reason, "--positive VALUE [--negative VALUE]")
    mention_unused_weights(document)
    analysis = analyse(document, focus) if focus else analyse(document)
    if not analysis.optimum:
        raise _failure(analysis)
    return analysis.optimum


def mention_unused_weights(document: Document) -> None:
    if document.class_weights and not document.soft:
        output.say(tr("Class weights multiply C, so a hard margin does not use them."))


def model_of(document: Document) -> AnyOptimum:
    """Raises `NoSolution`, or `InvalidProblem` past the solver's limits."""
    mention_unused_weights(document)
    whole = analyse_all(document)
    if optimum := whole.optimum if document.many_classes else whole.needed[0].optimum:
        return optimum
    raise _failure(whole.unsolved[0])


def _failure(analysis: Analysis) -> Exception:
    if analysis.fault:
        return InvalidProblem(f"{messages.headline(analysis)}. {messages.reason(analysis)}")
    if analysis.outcome is Outcome.TOO_LARGE:
        return InvalidProblem(messages.reason(analysis))
    advice = messages.advice(analysis) if analysis.outcome is Outcome.UNVERIFIED else ""
    advice = tr("Try a soft margin with --C.") if analysis.overlap else advice
    cause = f"{messages.headline(analysis)}. {messages.reason(analysis)}"
    return NoSolution(f"{cause} {advice}".strip())
