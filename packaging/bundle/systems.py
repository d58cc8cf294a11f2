"""What each system adds to the common contents, and how its bundle is packed."""

import plistlib
import shutil
import tarfile
from pathlib import Path

from bundle import contents, tools
from bundle.licences import Part
from bundle.project import PYTHON, ROOT, TEMPLATES, VERSION
from bundle.targets import OLDEST_MACOS, Target

LARGEST_INSTALLER = 130_000_000  # bytes


def windows(target: Target) -> None:
    tools.require("makensis")
    files = target.stage / "svmgui-files"
    version = tools.run("makensis", "-VERSION").strip().removeprefix("v")
    home, texts = "https://sourceforge.net/projects/nsis", [Path("/usr/share/doc/nsis/copyright")]
    contents.assemble(target, files, Part("NSIS", version, "Zlib and CPL-1.0", home, texts))
    contents.write_icon(files / "margin-lab.ico")
    (files / "bin").mkdir()
    shutil.copy(TEMPLATES / "windows" / "svmgui.cmd", files / "bin")
    shutil.copy(TEMPLATES / "windows" / "user_path.py", files)
    # With this file Python ignores PYTHONHOME and the like, which another Python may have set.
    search_path = files / "runtime" / f"python{PYTHON.replace('.', '')}._pth"
    search_path.write_text("DLLs\nLib\nLib/site-packages\n")
    defines = (f"-DVERSION={VERSION}", f"-DFILES={files}", f"-DOUTPUT={target.output}")
    script = TEMPLATES / "windows" / "setup.nsi"
    tools.run("makensis", "-WX", "-V2", "-INPUTCHARSET", "UTF8", *defines, script, LC_ALL="C.UTF-8")
    if (size := target.output.stat().st_size) > LARGEST_INSTALLER:
        raise SystemExit(f"bundle: the installer has {size:,} bytes, over {LARGEST_INSTALLER:,}")


def linux(target: Target) -> None:
    folder = target.stage / f"MarginLab-{VERSION}"
    contents.assemble(target, folder)
    shutil.copytree(TEMPLATES / "linux", folder, dirs_exist_ok=True)
    shutil.copy(ROOT / "resources" / "icons" / "app.svg", folder / "desktop" / "margin-lab.svg")
    _archive(folder, target.output)


def macos(target: Target) -> None:
    """Python runs from Contents/MacOS, so that macOS takes the process for this app."""
    top = target.stage / "Margin Lab.app" / "Contents"
    contents.assemble(target, top / "Resources")
    contents.write_icon(top / "Resources" / "margin-lab.icns")
    shutil.copytree(TEMPLATES / "macos", top, dirs_exist_ok=True)
    (top / "Resources" / "runtime" / "bin" / "python").rename(top / "MacOS" / "python")
    (top / "lib").symlink_to("Resources/runtime/lib")  # it looks for everything in ../lib
    about = plistlib.loads((top / "Info.plist").read_bytes()) | {
        "CFBundleVersion": VERSION,
        "CFBundleShortVersionString": VERSION,
        "LSMinimumSystemVersion": OLDEST_MACOS,
        "LSArchitecturePriority": ["arm64" if target.name == "macos" else "x86_64"],
    }
    (top / "Info.plist").write_bytes(plistlib.dumps(about))
    _archive(top.parent, target.output)


def _archive(folder: Path, output: Path) -> None:
    def without_owner(member: tarfile.TarInfo) -> tarfile.TarInfo:
        member.uid, member.gid, member.uname, member.gname = 0, 0, "", ""
        return member

    with tarfile.open(output, "w:gz", compresslevel=6) as archive:
        archive.add(folder, folder.name, filter=without_owner)


BUILDERS = {"windows": windows, "linux": linux, "macos": macos, "macos-intel": macos}
