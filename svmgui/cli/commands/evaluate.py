"""`svmgui evaluate`."""

import sys
from argparse import ArgumentParser, Namespace
from dataclasses import replace
from pathlib import Path

from svmgui.cli import arguments, output, progress, source
from svmgui.document.document import Document
from svmgui.evaluation.dataset import Dataset
from svmgui.evaluation.errors import CannotEvaluate, FitFailed, NoHardMargin
from svmgui.evaluation.evaluation import Request, evaluating
from svmgui.evaluation.splits import FOLDS, LARGEST_SEED, MOST_FOLDS, Splitting
from svmgui.files.errors import FileError
from svmgui.kernels.parameter import SCALE
from svmgui.text.language import tr, tr_noop

PURPOSE = tr_noop("measure the model on rows that it never saw; C is 1 unless given")


def add_arguments(parser: ArgumentParser) -> None:
    arguments.add_source(parser)
    arguments.add_language(parser, notation=False)
    group = parser.add_argument_group(tr("the evaluation"))
    one_of, add = group.add_mutually_exclusive_group().add_argument, group.add_argument
    one_of(
        "--folds", type=int, metavar="K", help=tr("hold out each in turn; default: {n}", n=FOLDS)
    )
    one_of(
        "--holdout",
        type=arguments.number,
        metavar="SHARE",
        help=tr("hold out this share, such as 0.3"),
    )
    one_of("--test", type=Path, metavar="FILE", help=tr("test on a table with the same columns"))
    add("--seed", type=int, default=0, metavar="S", help=tr("shuffles the rows; default: 0"))
    add("--tune", action="store_true", help=tr("choose C and gamma on the training rows"))
    add("--compare", action="store_true", help=tr("add other classifiers, on the same splits"))
    add("--json", action="store_true", help=tr("print the figures as JSON"))
    add("-o", "--output", type=Path, metavar="REPORT.pdf", help=tr("write a report too"))


def run(options: Namespace) -> None:
    from svmgui.files import evaluation_report as report

    _check(options)
    opened = source.with_options(source.read(options), options)
    if opened.from_model:  # folds of its support vectors would give figures that mean nothing
        raise FileError(
            tr("A model lacks its training rows. Evaluate their table, or use `svmgui predict`.")
        )
    output.say(*opened.notes)
    if options.tune and not (options.C is None and options.gamma is None):
        output.say(tr("--tune chooses C and gamma itself, so the given values are not used."))
    try:
        label = tr("Tuning…") if options.tune else tr("Evaluating…")
        evaluation = progress.run(label, evaluating(_request(opened.document, options)))
    except NoHardMargin as error:
        raise source.NoSolution(f"{error} {tr('Try a soft margin with --C.')}") from error
    except CannotEvaluate as error:
        kind = source.NoSolution if isinstance(error, FitFailed) else FileError
        raise kind(str(error)) from error
    output.write_line((report.as_json if options.json else report.as_text)(evaluation), sys.stdout)
    if options.output:  # last, so that a long run is not lost to a folder that does not exist
        output.write_file(options.output, report.pdf(evaluation, options.lang or "en"))


def _check(options: Namespace) -> None:
    if not (options.file or options.example):
        raise FileError(tr("evaluate needs a FILE or --example NAME; `svmgui examples` lists them"))
    if options.folds is not None and not 2 <= options.folds <= MOST_FOLDS:
        raise FileError(tr("--folds must be from 2 to {most}", most=MOST_FOLDS))
    if options.holdout is not None and not 0 < options.holdout < 1:
        raise FileError(tr("--holdout must be a share between 0 and 1, such as 0.3"))
    if not 0 <= options.seed <= LARGEST_SEED:
        raise FileError(tr("--seed must be from 0 to {most}", most=LARGEST_SEED))
    if options.output:
        output.ending(options.output, "pdf")


def _request(document: Document, options: Namespace) -> Request:
    if options.C is None and not document.soft:
        document = replace(document, C=1.0)
    if not options.tune:
        source.mention_unused_weights(document)
    test = _test_rows(document, options) if options.test else None
    splitting = Splitting(options.folds or FOLDS, options.holdout, test, options.seed)
    request = Request.of(document, splitting, options.tune, options.compare)
    return replace(request, svm=replace(request.svm, scale_gamma=options.gamma == SCALE))


def _test_rows(document: Document, options: Namespace) -> Dataset:
    from svmgui.files import held_out

    found = source.read_file(options.test, options.encoding)
    with source.naming(options.test):
        rows, notes = held_out.matched(found, Dataset.of(document), source.choice(options))
    output.say(*(f"{options.test}: {note}" for note in notes))
    return rows
