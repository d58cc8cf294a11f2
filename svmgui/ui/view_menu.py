"""The View menu."""

from functools import partial

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QMenu

from svmgui.state.store import Store
from svmgui.text.language import LANGUAGES, NOTATIONS, tr_noop
from svmgui.ui.canvas.layers import FRAME, PLOT
from svmgui.ui.commands import Commands
from svmgui.ui.theme import recolour
from svmgui.view.view import EVERYTHING, THEMES, Overlay

_ANY_STEP = EVERYTHING | {Overlay.HULLS, Overlay.PROBE}
_COMBINED = {Overlay.PAIRS, Overlay.PROBE}


def view_menu(store: Store, c: Commands) -> QMenu:
    def choices(title: str, field: str, names: dict[str, str]) -> QMenu:
        return c.menu(title, *(c.choice(partial(str, names[key]), field, key) for key in names))

    themes = [c.choice(title, "theme", theme) for theme, title in THEMES.items()]
    store.translated.connect(recolour)
    recolour()
    return c.menu(
        tr_noop("&View"),
        *(c.fit, c.zoom_in, c.zoom_out, c.equal_axes, None),
        *(_overlays_menu(store, c), c.fractions),
        c.menu(tr_noop("Theme"), *themes),
        choices(tr_noop("Notation"), "notation", NOTATIONS),
        choices(tr_noop("Language / 언어"), "language", LANGUAGES),
    )


def _overlays_menu(store: Store, commands: Commands) -> QMenu:
    def toggle(overlay: Overlay) -> None:
        overrides = {**store.view.overlays, overlay: not store.scene.shows(overlay)}
        if overrides[overlay] == (overlay in store.scene.wanted):
            del overrides[overlay]
        store.update_view(overlays=overrides)

    def switch(overlay: Overlay, title: str) -> QAction:
        run = partial(toggle, overlay)
        return commands.add(title, run, checked=lambda scene: scene.shows(overlay))

    switches = {o: switch(o, layer.title) for layer in PLOT + FRAME if (o := layer.overlay)}

    def show_relevant() -> None:
        offered = (_COMBINED if store.scene.combined else _ANY_STEP) | store.scene.wanted
        for overlay, action in switches.items():
            action.setVisible(overlay in offered)

    menu = commands.menu(tr_noop("Overlays"), *switches.values())
    menu.aboutToShow.connect(show_relevant)
    return menu
