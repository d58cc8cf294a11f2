"""The Examples menu."""

from functools import partial

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QMenu

from svmgui.core.examples import EXAMPLES
from svmgui.core.language import later
from svmgui.state.store import Store
from svmgui.ui.commands import Commands


def examples_menu(store: Store, commands: Commands) -> QMenu:
    def load(name: str) -> None:
        store.load(EXAMPLES[name].document())

    groups: dict[str, list[QAction]] = {}
    for example in EXAMPLES.values():
        action = commands.add(example.title, partial(load, example.name))
        groups.setdefault(example.group, []).append(action)
    submenus = [commands.menu(group, *actions) for group, actions in groups.items()]
    return commands.menu(later("E&xamples"), *submenus, None, commands.clear)
