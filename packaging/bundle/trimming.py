"""Removing what the app never loads. Files go whole, so no signature is disturbed."""

import re
import shutil
from collections.abc import Iterable
from pathlib import Path

_UNUSED = (
    *("bin", ".lock", "*.dist-info/direct_url.json"),  # these name the build folder
    *("scipy/**/tests", "sklearn/**/tests", "joblib/test", "onnx/backend/test", "onnx/test"),
    *("pyqtgraph/examples", "**/*.pyi", "**/*.lib"),
)
_QT_LIBRARY = re.compile(r"(?:lib)?Qt6?([A-Z]\w+)\.")
# What pyqtgraph and the plugins below load. The app's own imports are added to these.
_QT_MODULES = {
    *("OpenGL", "OpenGLWidgets", "Test", "DBus"),
    *("XcbQpa", "WaylandClient", "WlShellIntegration"),
}
_QT_UNUSED = (
    *("qml", "resources", "metatypes", "include", "typesystems", "glue", "doc", "lib", "scripts"),
    *("Qt/qml", "Qt/metatypes", "Qt/libexec", "*.exe", "*.app", "*pyside6qml*", "opengl32sw.dll"),
    *("assistant", "designer", "linguist", "lrelease", "lupdate", "qml*", "svgtoqml"),
)
_QT_PLUGINS = re.compile(
    r"platforms/(lib)?q(windows|cocoa|xcb|wayland|offscreen)\."
    r"|(iconengines|imageformats)/(lib)?q(svg|jpeg|gif)"
    r"|platforminputcontexts/lib(compose|ibus)"
    r"|platformthemes/|wayland-decoration-client/|wayland-shell-integration/libxdg"
)


def trim(site: Path) -> None:
    pyside = site / "PySide6"
    sources = (file.read_text(encoding="utf-8") for file in (site / "svmgui").rglob("*.py"))
    modules = _QT_MODULES.union(*(re.findall(r"PySide6\.Qt(\w+)", text) for text in sources))
    for top, patterns in ((site, _UNUSED), (pyside, _QT_UNUSED)):
        for pattern in patterns:
            _remove(top.glob(pattern))
    libraries = (*pyside.iterdir(), *pyside.glob("Qt/lib/*"))
    _remove(p for p in libraries if (m := _QT_LIBRARY.match(p.name)) and m[1] not in modules)
    _remove(p for p in pyside.glob("**/plugins/*/*") if not _QT_PLUGINS.search(p.as_posix()))
    _remove(p for p in pyside.glob("**/translations/*") if not p.name.startswith("qtbase_"))


def _remove(paths: Iterable[Path]) -> None:
    for path in list(paths):
        if path.is_dir():
            shutil.rmtree(path)
        else:
            path.unlink(missing_ok=True)
