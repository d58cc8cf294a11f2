"""`./run bundle`."""

import shutil
import subprocess
import sys
from argparse import ArgumentParser

from bundle import tools
from bundle.project import DIST, ROOT, TEMPLATES
from bundle.systems import BUILDERS
from bundle.targets import TARGETS, Target

_SCREEN = ("Xvfb", "openbox", "xdotool")
_WINE = ("wine", "x86_64-w64-mingw32-gcc", "micromamba")


def build(target: Target) -> None:
    tools.require("micromamba")
    shutil.rmtree(target.stage, ignore_errors=True)
    target.output.unlink(missing_ok=True)
    DIST.mkdir(exist_ok=True)
    BUILDERS[target.name](target)
    print(f"{target.output.relative_to(ROOT)}: {target.output.stat().st_size / 1e6:.0f} MB")


def check(target: Target, suite: bool, for_pytest: list[str]) -> int:
    tools.require(*{"windows": _SCREEN + _WINE, "linux": _SCREEN}.get(target.name, ()))
    if not target.output.exists():
        sys.exit(f"bundle: nothing to check yet; first: ./run bundle {target.name}")
    if suite:
        command = ["-m", "checks.windows_suite"]
    else:
        command = ["-m", "pytest", str(TEMPLATES / "checks"), "--bundle", target.name]
    return subprocess.call([sys.executable, *command, *for_pytest], cwd=ROOT)


def main() -> int:
    parser = ArgumentParser("./run bundle", description="Write a bundle to dist/, or check it.")
    parser.add_argument("system", choices=TARGETS)
    mode = parser.add_mutually_exclusive_group().add_argument
    mode("--check", action="store_true", help="test the bundle in dist/; the rest goes to pytest")
    mode("--suite", action="store_true", help="run the test suite on the installer's Python")
    options, rest = parser.parse_known_args()
    if options.suite and options.system != "windows":
        parser.error("--suite is for windows")
    if options.check or options.suite:
        return check(TARGETS[options.system], options.suite, rest)
    build(TARGETS[parser.parse_args().system])  # which refuses the rest
    return 0


raise SystemExit(main())
