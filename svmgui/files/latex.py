"""The result, the table of points and the working by hand, to paste into LaTeX."""

from svmgui.document.document import PLAIN_CLASSES
from svmgui.exact_math import Number, square_root
from svmgui.kernels.typed import Typed
from svmgui.models import mapping, messages
from svmgui.models.optimum import Optimum
from svmgui.models.task import BinaryTask
from svmgui.text.formula.printing import LATEX
from svmgui.text.language import notate, tr
from svmgui.text.number_format import Numeral, Style, coordinate, numeral, relation
from svmgui.working.notation import Line, Token, pieces, tokens

_SYMBOLS = {
    "φ": r"\varphi",
    "θ": r"\theta",
    "λ": r"\lambda",
    "α": r"\alpha",
    "Σ": r"\sum",
    "‖": r"\|",
    "·": r"\cdot",
    "×": r"\times",
    "…": r"\dots",
    "≈": r"\approx",
    "≤": r"\le",
    "≥": r"\ge",
    "⇒": r"\Rightarrow",
    "₀": "_0",
    "−": "-",
}
_IN_MATHS = str.maketrans(
    {symbol: code + " " * code[-1].isalpha() for symbol, code in _SYMBOLS.items()}
)
_IN_TEXT = str.maketrans(
    {symbol: f"${code}$" for symbol, code in _SYMBOLS.items()}
    | {special: "\\" + special for special in "#$%&_{}"}
    | {"\\": r"\textbackslash{}", "^": r"\textasciicircum{}", "~": r"\textasciitilde{}"}
    | {"<": "$<$", ">": "$>$", "|": "$|$", "[": "{[}", "*": "{*}"}  # \\[ and \\* are commands
)


def result(optimum: Optimum, style: Style) -> str:
    def line(symbol: str, *values: Number) -> str:
        numerals = [numeral(value, style) for value in values]
        shown = r",\ ".join(map(_number, numerals))
        shown = rf"\left({shown}\right)" if len(values) > 1 else shown
        return f"{_maths(symbol)} &{_maths(relation(numerals))} {shown}"

    document, theta = optimum.task.document, optimum.theta
    lines = [line("θ", *theta)] if theta else []
    if isinstance(kernel := document.kernel, Typed):
        lines.append(f"{_maths(kernel.symbol)} &= {kernel.written(LATEX)}")
    if mapped := mapping.theta(optimum, style):
        sign, parts = relation([c.factor for c in mapped]), r",\ ".join(map(_component, mapped))
        lines.append(rf"{_maths('θ')} &{_maths(sign)} \left({parts}\right)")
    lines.append(line("θ₀", optimum.theta0))
    if optimum.norm_squared:
        lines.append(line(r"\frac{2}{\|θ\|}", square_root(4 / optimum.norm_squared)))
    lines += [line(f"λ_{{{optimum.task.number(i)}}}", optimum.lambdas[i]) for i in optimum.support]
    if not document.plain:
        lines.insert(0, rf"x &= (\text{{{_text(', '.join(messages.feature_names(document)))}}})")
    return _environment("align*", "", [r" \\" "\n  ".join(lines)], "amsmath")


def table(optimum: Optimum, style: Style) -> str:
    def hedged(value: Number) -> str:
        shown = numeral(value, style)
        return f"${_number(shown)}$" if shown.exact else rf"$\approx {_number(shown)}$"

    def in_full(value: Number) -> str:
        return f"${_number(coordinate(value))}$"

    task, document = optimum.task, optimum.task.document
    plain = (f"$x_{k}$" if k < 10 else f"$x_{{{k}}}$" for k in range(1, document.dimension + 1))
    names = plain if document.plain else map(_text, messages.feature_names(document))
    heading = ["$i$", *names, "$y$", r"$y\,f(x)$", f"${_maths('λ')}$", _text(tr("KKT status"))]
    rows = [
        [
            str(task.number(i)),
            *map(hedged if document.scaling else in_full, task.points[i].tolist()),
            _label(task, int(task.labels[i])),
            hedged(optimum.margins[i]),
            hedged(optimum.lambdas[i]),
            _text(messages.status_words(optimum.statuses[i])),
        ]
        for i in range(len(task))
    ]
    first, *rest = (" & ".join(row) + r" \\" for row in (heading, *rows))
    columns = "{" + "r" * (len(heading) - 1) + "l}"
    return _environment("tabular", columns, [r"\hline", first, r"\hline", *rest, r"\hline"])


def working(lines: list[Line]) -> str:
    """A working as paragraphs. Its formulas are set in the text, where LaTeX can break them."""
    body = "".join(f"{_working_line(line)}\n\n" for line in lines)
    return f"{_packages(body, 'amsmath', 'amssymb')}{body}".removesuffix("\n")


def _working_line(line: Line) -> str:
    words = "".join(
        _text(piece) if isinstance(piece, str) else f"${_formula(piece)}$"
        for piece in pieces(line.words)
    )
    if line.heading:
        return rf"\subsection*{{{words}}}"
    if line.table:
        first, *rest = (" & ".join(_formula(tokens(cell)) for cell in row) for row in line.table)
        rows = " \\\\\n  ".join(rest)
        columns = "r|" + "r" * len(rest)
        array = _environment("array", f"{{{columns}}}", [rf"{first} \\ \hline", rows])
        return f"\\[\n{array}\\]"
    parts = [words] * bool(words) + [
        rf"$\displaystyle {_formula(tokens(f))}$" for f in line.formulas
    ]
    label = "" if line.label is None else rf" \hfill ({line.label})"
    mark = {None: "", True: r" $\checkmark$", False: r" $\times$"}[line.passed]
    return r"\noindent " + r" \quad ".join(parts) + mark + label


def _formula(parts: list[Token]) -> str:
    def written(token: Token) -> str:
        base = token.text
        if token.kind == "fraction":
            base = r"\frac{{{}}}{{{}}}".format(*base.split("/"))
        elif token.kind == "root":
            base = rf"\sqrt{{{base}}}"
        scripts = (("_", token.below), ("^", token.above))
        return base + "".join(f"{mark}{{{script}}}" for mark, script in scripts if script)

    return _maths("".join(map(written, parts)))


def _packages(body: str, *packages: str) -> str:
    """A comment that names the packages which the text needs."""
    needed = [*packages, *["kotex"] * any("가" <= character <= "힣" for character in body)]
    return f"% \\usepackage{{{','.join(needed)}}}\n" if needed else ""


def _environment(name: str, argument: str, lines: list[str], *packages: str) -> str:
    body = "".join(f"  {line}\n" for line in lines)
    comment = _packages(body, *packages)
    return f"{comment}\\begin{{{name}}}{argument}\n{body}\\end{{{name}}}\n"


def _label(task: BinaryTask, label: int) -> str:
    plain = task.document.classes == PLAIN_CLASSES
    return f"${label:+}$" if plain else _text(messages.class_name(task, label))


def _number(shown: Numeral) -> str:
    size = rf"\frac{{{shown.digits}}}{{{shown.over}}}" if shown.over else shown.digits
    power = rf" \times 10^{{{shown.power}}}" if shown.power else ""
    return ("-" if shown.value < 0 else "") + size + power


def _component(value: mapping.Component) -> str:
    return _number(value.factor) + rf"\sqrt{{{value.root}}}" * (value.root > 1)


def _maths(formula: str) -> str:
    return notate(formula).translate(_IN_MATHS).replace(" _", "_").strip()


def _text(words: str) -> str:
    return words.translate(_IN_TEXT)
