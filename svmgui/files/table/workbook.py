"""Excel and OpenDocument workbooks: xlsx, xls and ods."""

import io
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache

from python_calamine import CalamineError, CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

from svmgui.files import limits
from svmgui.files.cancellation import checked
from svmgui.files.errors import FileError
from svmgui.files.table import orange
from svmgui.files.table.cells import stored_text
from svmgui.files.table.grid import Grid, Row, Workbook
from svmgui.text.language import tr
from svmgui.text.number_format import typable

_ZIP, _OLE = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
SIGNATURES = (_ZIP, _OLE)


def read(content: bytes) -> Workbook:
    with _refusing():
        if content.startswith(_ZIP):
            parts = zipfile.ZipFile(io.BytesIO(content)).infolist()
            limits.check_bytes(sum(part.file_size for part in parts), limits.MOST_UNPACKED_BYTES)
        book = CalamineWorkbook.from_filelike(io.BytesIO(content))

    @cache
    def grid(name: str) -> Grid:
        with _refusing():
            sheet = book.get_sheet_by_name(name)
        limits.check_shape(sheet.height, sheet.width)
        first = sheet.start[0] + 1 if sheet.start else 1
        numbered = enumerate(checked(sheet.to_python()), first)
        rows = (Row(line, list(map(stored_text, cells))) for line, cells in numbered)

        def as_written() -> dict[int, list[str]]:
            return {
                line: [typable(v) if isinstance(v, float) else str(v) for v in cells]
                for line, cells in enumerate(checked(sheet.to_python()), first)
            }

        filled = [row for row in rows if any(row.cells)]
        return orange.with_roles(Grid(filled, as_written=as_written))

    sheets = [sheet for sheet in book.sheets_metadata if sheet.typ == SheetTypeEnum.WorkSheet]
    sheets.sort(key=lambda sheet: sheet.visible != SheetVisibleEnum.Visible)
    return Workbook(tuple(sheet.name for sheet in sheets), grid)


@contextmanager
def _refusing() -> Iterator[None]:
    try:
        yield
    except (CalamineError, zipfile.BadZipFile, OSError) as error:
        raise FileError(tr("The workbook cannot be read: {fault}", fault=error)) from error
