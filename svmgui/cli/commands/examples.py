"""`svmgui examples`."""

import sys
from argparse import ArgumentParser, Namespace

from svmgui.cli import arguments, output
from svmgui.examples.catalogue import EXAMPLES
from svmgui.text.language import tr_noop

PURPOSE = tr_noop("list the built-in examples")


def add_arguments(parser: ArgumentParser) -> None:
    arguments.add_language(parser, notation=False)


def run(options: Namespace) -> None:
    width = max(map(len, EXAMPLES))
    for name, example in EXAMPLES.items():
        output.write_line(f"{name:<{width}}  {example.title()}", sys.stdout)
