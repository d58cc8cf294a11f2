"""What is in every bundle: the runtime, the source, the licences and the icon."""

import io
import shutil
from pathlib import Path

from PIL import Image
from PySide6.QtCore import QBuffer, QSize
from PySide6.QtGui import QImageReader

from bundle import interpreter, licences, tools, trimming
from bundle.project import BUILD, ROOT, VERSION
from bundle.targets import Target


def assemble(target: Target, folder: Path, *more: licences.Part) -> None:
    """Fill `folder` with runtime/, source/, licences/ and README.txt."""
    runtime, built = folder / "runtime", BUILD / "project"
    site = runtime / target.library / "site-packages"
    packages = interpreter.copy_into(runtime, target)
    tools.uv("build", "--out-dir", built, ROOT)  # the wheel is made from the source archive
    wheel = built / f"svmgui-{VERSION}-py3-none-any.whl"
    tools.install_wheels(target, site, "--refresh-package", "svmgui", wheel)
    (folder / "source").mkdir()
    shutil.copy(built / f"svmgui-{VERSION}.tar.gz", folder / "source")
    licences.write([*map(licences.conda_package, packages), *licences.wheels(site), *more], folder)
    trimming.trim(site)
    interpreter.compile_modules(runtime / target.library)


def write_icon(path: Path) -> None:
    """As .ico or .icns, with every size that the format has."""
    reader, png = QImageReader(str(ROOT / "resources" / "icons" / "app.svg")), QBuffer()
    reader.setScaledSize(QSize(1024, 1024))
    reader.read().save(png, "PNG")  # type: ignore[call-overload]
    Image.open(io.BytesIO(png.data().data())).save(path)
