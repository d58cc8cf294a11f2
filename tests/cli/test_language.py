"""`--help` and flag errors follow `--lang`."""

import argparse
import re

import pytest

from svmgui.cli import dispatch

HANGUL = re.compile("[가-힣]")


@pytest.mark.parametrize("command", ["", *dispatch._COMMANDS])
def test_every_word_of_the_help_is_translated(command, monkeypatch):
    """Read from the parser itself, so that a new flag is held to it."""
    parsers = []
    monkeypatch.setattr(argparse.ArgumentParser, "print_help", lambda own: parsers.append(own))
    with pytest.raises(SystemExit):
        dispatch.main([*command.split(), "--help", "--lang", "ko"])
    (parser,) = parsers
    texts = [parser.description, *(group.title for group in parser._action_groups)]
    for action in parser._actions:
        if action.help and action.help != ", ".join(map(str, action.choices or ())):
            texts.append(action.help)
    assert [text for text in texts if not HANGUL.search(text)] == []


@pytest.mark.parametrize(
    ("flags", "start"), [(["--lang=ko"], "사용법: svmgui solve"), ([], "usage: svmgui solve")]
)
def test_the_usage_line_follows_too(flags, start, capsys):
    with pytest.raises(SystemExit):
        dispatch.main(["solve", *flags, "--help"])
    printed = capsys.readouterr().out
    assert printed.startswith(start)
    assert bool(HANGUL.search(printed)) == bool(flags)


@pytest.mark.parametrize(
    ("words", "english"),
    [
        ("solve --nothing", "unrecognized arguments: --nothing"),
        ("solve --C", "argument --C: expected one argument"),
        ("solve --C many", "argument --C: invalid number value: 'many'"),
        ("solve --features", "argument --features: expected at least one argument"),
        ("solve --decimal dot", "argument --decimal: invalid choice: 'dot'"),
        ("solve --json --by-hand", "argument --by-hand: not allowed with argument --json"),
        ("solve --json=1", "argument --json: ignored explicit argument '1'"),
        ("export", "the following arguments are required: -o/--output"),
        ("solve", "solve needs a FILE or --example NAME"),
        ("solve --example none", "no example is called 'none'"),
        ("solve --example xor --C -1", "--C must be from"),
        ("solve --example xor --kernel cubic", "argument --kernel: invalid choice: 'cubic'"),
        ("evaluate --example iris --folds 1", "--folds must be from 2 to"),
        ("practice --count 1 --seed 1 -o a.txt", "a.txt must end in .pdf"),
    ],
)
def test_a_flag_error_is_in_the_language(words, english, capsys):
    assert dispatch.main([*words.split(), "--lang", "ko"]) == 2
    korean = capsys.readouterr().err
    assert HANGUL.search(korean)
    assert not re.search(r"argument|invalid|expected|choose|must", korean)
    assert dispatch.main(words.split()) == 2
    assert capsys.readouterr().err.startswith(f"svmgui: {english}")


@pytest.mark.parametrize("flags", [["--lang"], ["--lang", "fr"]])
def test_a_wrong_language_is_reported_in_english(flags, capsys):
    assert dispatch.main(["solve", *flags]) == 2
    assert capsys.readouterr().err.startswith("svmgui: argument --lang: ")
