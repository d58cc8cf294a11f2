"""The language of `--help` and of flag errors, which are written before `--lang` is parsed."""

import argparse
from collections.abc import Iterator
from contextlib import contextmanager

from svmgui.text.language import LANGUAGES, tr, tr_noop

# Those of argparse's own messages that these commands can give.
_MESSAGES = (
    tr_noop("usage: "),
    tr_noop("positional arguments"),
    tr_noop("options"),
    tr_noop("show this help message and exit"),
    tr_noop("argument %(argument_name)s: %(message)s"),
    tr_noop("unrecognized arguments: %s"),
    tr_noop("not allowed with argument %s"),
    tr_noop("ignored explicit argument %r"),
    tr_noop("the following arguments are required: %s"),
    tr_noop("expected one argument"),
    tr_noop("expected at least one argument"),
    tr_noop("invalid %(type)s value: %(value)r"),
    tr_noop("invalid choice: %(value)r (choose from %(choices)s)"),
)


def language_asked_for(words: list[str]) -> str:
    """English if `--lang` is absent or wrong. Parsing the whole line reports the second."""
    parser = argparse.ArgumentParser(add_help=False, allow_abbrev=False)
    parser.add_argument("--lang", nargs="?")
    asked: str = parser.parse_known_args(words)[0].lang
    return asked if asked in LANGUAGES else "en"


@contextmanager
def of_argparse() -> Iterator[None]:
    """argparse passes its messages through gettext, as `_`, and has no catalogues of its own."""
    names = vars(argparse)
    gettext = names["_"]
    names["_"] = lambda message: tr(message) if message in _MESSAGES else gettext(message)
    try:
        yield
    finally:
        names["_"] = gettext
