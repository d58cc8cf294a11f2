"""Finding the sheet or the column that a word means, and listing names in a message."""

import re
from collections.abc import Sequence

from svmgui.files.errors import FileError
from svmgui.files.table.cells import tidy
from svmgui.files.table.column import Column
from svmgui.files.table.layout import Table
from svmgui.text.language import tr

_LABEL = re.compile(
    r"labels?|class(es)?|target|species|variety|outcome|diagnosis"
    r"|레이블|라벨|클래스|분류|범주|정답|타깃|타겟|품종|결과|합격 ?여부",
    re.IGNORECASE,
)


def is_label_name(heading: str) -> bool:
    return bool(_LABEL.fullmatch(heading))


def position(word: str, names: Sequence[str], option: str) -> int:
    """`petal_length`, `Petal.Length` and `petal length (cm)` are one name; a number is a place."""

    def bare(name: str) -> str:
        return "".join(filter(str.isalnum, name.casefold()))

    def without_unit(name: str) -> str:
        return bare(re.sub(r"\(.*\)$", "", name))

    word = word if word in names else tidy(word)
    for key in (str, bare, without_unit):
        if key(word) and len(found := [n for n in names if key(n) == key(word)]) == 1:
            return names.index(found[0])
    if word in (places := [str(k + 1) for k in range(len(names))]):
        return places.index(word)
    raise unknown(word, names, option)


def column_called(word: str, table: Table, option: str) -> Column:
    return table.columns[position(word, [column.name for column in table.columns], option)]


def unknown(word: str, names: Sequence[str], option: str) -> FileError:
    return FileError(tr("“{word}” is not one of: {all}.", word=word, all=listed(names)), option)


def listed(names: Sequence[str], most: int = 12) -> str:
    return ", ".join([*names[:most], *["…"] * (len(names) > most)])
