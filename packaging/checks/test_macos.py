"""What can be checked without a Mac: the signatures, the libraries and the layout."""

import hashlib
import plistlib
import struct
from pathlib import Path

import pytest

from bundle import tools

UNIVERSAL, MACH_O = b"\xca\xfe\xba\xbe", b"\xcf\xfa\xed\xfe"
ARM64, X86_64 = 0x0100000C, 0x01000007
LOAD_LIBRARY, SIGNATURE = 0xC, 0x1D  # load commands
CODE_DIRECTORY = 0xFADE0C02


@pytest.fixture(scope="module")
def contents(target, tmp_path_factory):
    folder = tmp_path_factory.mktemp("Applications")
    tools.run("tar", "-xf", target.output, "-C", folder)
    return folder / "Margin Lab.app" / "Contents"


@pytest.fixture(scope="module")
def binaries(contents, target):
    """The code of each Mach-O file for the target's processor."""
    found, processor = {}, ARM64 if target.name == "macos" else X86_64
    for path in (p for p in contents.rglob("*") if p.is_file() and not p.is_symlink()):
        if (data := path.read_bytes())[:4] in (UNIVERSAL, MACH_O):
            (found[path],) = (
                s for s in slices(data) if struct.unpack_from("<I", s, 4) == (processor,)
            )
    assert contents / "MacOS" / "python" in found
    return found


def slices(data):
    if data[:4] == MACH_O:
        return [data]
    (count,) = struct.unpack_from(">I", data, 4)
    places = (struct.unpack_from(">II", data, 16 + 20 * n) for n in range(count))
    return [data[start : start + size] for start, size in places]


def commands(code, wanted):
    at = 32
    for _ in range(*struct.unpack_from("<I", code, 16)):
        kind, size = struct.unpack_from("<II", code, at)
        if kind == wanted:
            yield code[at : at + size]
        at += size


def pages_match(code):
    """For each page in each of the signature's code directories, whether it has that hash."""
    for command in commands(code, SIGNATURE):
        blobs = code[struct.unpack_from("<I", command, 8)[0] :]
        for n in range(*struct.unpack_from(">I", blobs, 8)):
            blob = blobs[struct.unpack_from(">I", blobs, 16 + 8 * n)[0] :]
            if struct.unpack_from(">I", blob) == (CODE_DIRECTORY,):
                at, pages, end, size, kind, shift = struct.unpack_from(">16xI8xIIBBxB", blob)
                for page in range(pages):
                    content = code[page << shift : min((page + 1) << shift, end)]
                    digest = hashlib.new({1: "sha1", 2: "sha256"}[kind], content).digest()
                    yield blob.startswith(digest, at + page * size)


def test_every_signature_is_intact(binaries, target):
    allowed = [{True}] if target.name == "macos" else [{True}, set()]  # Intel code may have none
    assert [path for path, code in binaries.items() if {*pages_match(code)} not in allowed] == []


def test_a_changed_byte_would_be_noticed(binaries):
    code = bytearray(next(code for code in binaries.values() if any(pages_match(code))))
    code[-len(code) // 2] ^= 1
    assert not all(pages_match(code))


def test_every_library_that_is_linked_to_is_there(binaries, contents):
    shipped, missing = {path.name for path in contents.rglob("*") if path.exists()}, set()
    for path, code in binaries.items():
        for command in commands(code, LOAD_LIBRARY):
            library = command[24:].partition(b"\0")[0].decode()
            within = library.startswith("@") and Path(library).name in shipped
            if not (within or library.startswith(("/usr/lib/", "/System/"))):
                missing.add((path.name, library))
    assert missing == set()


def test_the_layout(contents):
    about = plistlib.loads((contents / "Info.plist").read_bytes())
    assert (contents / "MacOS" / about["CFBundleExecutable"]).stat().st_mode & 0o111 == 0o111
    assert (contents / "Resources" / about["CFBundleIconFile"]).read_bytes().startswith(b"icns")
    assert any(contents.glob("lib/python*/site-packages/svmgui/__main__.py"))
    names = [str(path).lower() for path in contents.rglob("*")]
    assert len(names) == len(set(names))  # a Mac's disk ignores case
