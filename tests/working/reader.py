"""Reads a printed working as a suspicious student would, and redoes every line in fractions.

It knows the problem and the text, and nothing of the code that wrote the text.
"""

import itertools
import operator
import re
from collections import Counter
from fractions import Fraction
from functools import cache

_DIGITS = str.maketrans("₀₁₂₃₄₅₆₇₈₉−·", "0123456789-*")
_COMPARISONS = {
    "=": operator.eq,
    "<": operator.lt,
    ">": operator.gt,
    "≤": operator.le,
    "≥": operator.ge,
}


class Linear(dict):
    """The coefficient of each unknown. The key of the constant is 1."""

    def __add__(self, other):
        sums = {**self, **other} | {k: self[k] + other[k] for k in self.keys() & other.keys()}
        return Linear({k: v for k, v in sums.items() if v})

    def times(self, factor):
        return Linear({k: v * factor for k, v in self.items() if factor})

    def __neg__(self):
        return self.times(-1)

    def __sub__(self, other):
        return self + -other

    def __mul__(self, other):
        if isinstance(other, tuple):
            return Vector(self * part for part in other)
        return other.times(self.value) if set(self) <= {1} else self.times(other.value)

    def __truediv__(self, other):
        return self.times(1 / other.value)

    @property
    def value(self):
        assert set(self) <= {1}, f"{self} is not a number"
        return Fraction(self.get(1, 0))


class Vector(tuple):
    def __add__(self, other):
        return Vector(a + b for a, b in zip(self, other, strict=True))

    def __neg__(self):
        return Vector(-a for a in self)

    def __sub__(self, other):
        return self + -other


def number(value):
    return Linear({1: Fraction(value)} if Fraction(value) else {})


@cache
def read(side):
    code = side.replace("θ₀", "b").translate(_DIGITS)
    code = re.sub(r"(?<=[\d)])(?=[(λb])", "*", code)
    code = re.sub(r"\(((?:[^(),]+, )+[^(),]+)\)", r"V([\1])", code)
    code = re.sub(r"λ\d+|b|[\d.]+", lambda m: f"{'U' if m[0][0] in 'λb' else 'N'}('{m[0]}')", code)
    return eval(code, {"N": number, "U": lambda name: Linear({name: Fraction(1)}), "V": Vector})


def residual(equation):
    left, right = equation.split(" = ")
    return read(left) - read(right)


def reduced(form, facts):
    """What is left of a form once the facts that `learned` gives have been used."""
    for key, fact in facts:
        if key in form:
            form -= fact.times(form[key] / fact[key])
    return form


def learned(forms, facts=()):
    """The facts, and that each of those forms is 0: each with the unknown that it removes."""
    facts = list(facts)
    for form in forms:
        form = reduced(form, facts)
        facts += [(key, form) for key in sorted(form.keys() - {1})[:1]]
    return facts


def ratio(a, b):
    """c with a = c·b, or None."""
    c = next((a.get(k, 0) / v for k, v in b.items()), Fraction(1))
    return c if c and a == b.times(c) else None


class Reader:
    def __init__(self, x, y, C, kernel):
        self.x, self.y, self.C, self.n = x, y, C, len(y)
        self.K = [[kernel(a, b) for b in x] for a in x]
        self.seen = Counter()
        self.answer = {}

    def unknown(self, i):
        return Linear({f"λ{i + 1}": Fraction(1)})

    def weight(self, i):
        return (
            self.unknown(i)
            if i in self.margin
            else number(self.C * (i in self.at_C) if self.at_C else 0)
        )

    def score(self, i):
        terms = (self.weight(k).times(self.y[k] * self.K[i][k]) for k in self.margin + self.at_C)
        return sum(terms, Linear({"b": Fraction(1)}))

    def balance(self):
        return sum((self.weight(k).times(self.y[k]) for k in range(self.n)), Linear())

    def known(self, form):
        return reduced(form, self.facts).value

    def follow(self, text):
        working, answer = text.split("\nAnswer\n")
        for line in working.splitlines():
            self.line(line)
        self.conclude(answer)
        return self

    def line(self, line):
        if found := re.match(r"Guess on the margin: (.*?)\.(?: With λ = C: (.*?)\.)?", line):
            self.margin, self.at_C = (
                [int(n) - 1 for n in re.findall(r"\d+", g or "")] for g in found.groups()
            )
            self.equations, self.facts = {}, []
        elif line.startswith("  Kᵢₖ"):
            self.columns = [int(n) - 1 for n in line.split()[1:]]
        elif re.match(r" +\d+  ", line):
            i, *cells = line.split()
            assert [read(c).value for c in cells] == [self.K[int(i) - 1][k] for k in self.columns]
        elif line.startswith("  "):
            lead, body, label, mark = re.fullmatch(
                r"  (.*?):  +(.*?)(?:   … \((\d+)\))?(?:  ([✓✗]))?", line
            ).groups()
            if label:
                self.equation(lead, body, int(label))
            else:
                self.statement(lead, body, mark)
        elif found := re.search(r"points (.*) cannot.* point (\d+) has yf = (\S+)\. (.*)", line):
            involved, i = [int(n) - 1 for n in found[1].split(",")], int(found[2]) - 1
            self.contradiction(involved, i, read(found[3]).value, "Drop it" in found[4])
        elif found := re.search(r"drop point (\d+)", line):
            assert self.known(self.weight(int(found[1]) - 1)) < 0
            self.seen["negative"] += 1
        elif found := re.search(r"fix λ = C for: (.*)\.", line):
            assert all(self.known(self.weight(int(n) - 1)) > self.C for n in found[1].split(","))
            self.seen["above C"] += 1
        elif found := re.match(r"Point (\d+) has yf ([<>]) 1", line):
            i = int(found[1]) - 1
            assert _COMPARISONS[found[2]](self.y[i] * self.known(self.score(i)), 1)
            self.seen["inside" if found[2] == "<" else "clear"] += 1
        elif "it holds for each" in line:
            assert all(0 <= self.known(self.weight(i)) <= self.C for i in self.margin)

    def equation(self, lead, body, label):
        first, *rest = map(residual, body.split(" ⇒ "))
        if found := re.fullmatch(r"point (\d+)", lead):
            i = int(found[1]) - 1
            assert first == self.score(i) - number(self.y[i])
        elif lead == "balance":
            assert first == self.balance()
        elif found := re.fullmatch(r"\((\d+)\) in \((\d+)\)", lead):
            pivot, target = (self.equations[int(n)] for n in found.groups())
            assert ratio(first - target, pivot)
            self.seen["substitution"] += 1
        else:
            a, i, sign, b, k = re.fullmatch(
                r"(?:(\d+)×)?\((\d+)\) ([+−]) (?:(\d+)×)?\((\d+)\)", lead
            ).groups()
            other = self.equations[int(k)].times(int(b or 1) * (1 if sign == "+" else -1))
            assert first == self.equations[int(i)].times(int(a or 1)) + other
            self.seen["combination"] += 1
        assert all(ratio(later, first) for later in rest), body
        self.equations[label] = [first, *rest][-1]
        if lead == "balance" or lead.startswith("point"):
            self.facts = learned([first], self.facts)

    def statement(self, lead, body, mark):
        sides = body.split(" = ")
        if found := re.fullmatch(r"i = (\d+), k = (\d+)", lead):
            assert {read(s).value for s in sides[1:]} == {
                self.K[int(found[1]) - 1][int(found[2]) - 1]
            }
        elif lead == "take":
            assert all(
                reduced(residual(part), self.facts).keys() - {1} for part in body.split(",  ")
            )
            self.facts = learned(map(residual, body.split(",  ")), self.facts)
            self.seen["family"] += 1
        elif lead == "at C":
            assert {read(part.split(" = ")[1]).value for part in body.split(",  ")} == {self.C}
        elif lead == "balance":
            assert {read(s).value for s in sides[1:]} == {self.balance().value}
            assert (mark == "✓") == (not self.balance())
            self.seen["unbalanced"] += mark == "✗"
        elif lead == "normal":
            weights = [self.known(self.weight(i)) * self.y[i] for i in range(self.n)]
            theta = [number(sum(map(operator.mul, weights, f))) for f in zip(*self.x, strict=True)]
            assert all(
                read(s) == (Vector(theta) if len(theta) > 1 else theta[0]) for s in sides[2:]
            )
        elif lead == "together":
            self.together(body)
        elif re.search("[≤≥]", body):
            self.limit(int(lead.split()[1]) - 1, body)
        elif lead.startswith("point"):
            self.check(int(lead.split()[1]) - 1, body, mark)
        else:
            assert re.fullmatch(r"from \(\d+\)|then|solution", lead), lead
            source = re.search(r"\d+", lead)
            for part in re.split(",  | ⇒ ", body):
                for a, b in itertools.pairwise(part.split(" = ")):
                    gap = read(a) - read(b)
                    rearranged = source and ratio(gap, self.equations[int(source[0])])
                    assert rearranged or not reduced(gap, self.facts), part

    def demands(self, i):
        """What must not be negative for the sake of point i, with what is known put in."""
        if self.margin:
            upper = [number(self.C) - self.weight(i)] if float("inf") > self.C else []
            return [self.weight(i), *upper] if i in self.margin else []
        excess = self.score(i).times(self.y[i]) - number(1)
        return [-excess if i in self.at_C else excess]

    def limit(self, i, body):
        def surplus(inequality):
            a, sign, b = re.split(" ([≤≥]) ", inequality)
            return read(a) - read(b) if sign == "≥" else read(b) - read(a)

        first, *rest = map(surplus, body.split(" ⇒ "))
        assert any(not reduced(first - demand, self.facts) for demand in self.demands(i)), body
        assert all(ratio(later, first) > 0 for later in rest), body

    def together(self, body):
        """Each end is allowed, and a little past it is not."""
        parts = [read(part) for part in re.split(" [≤=] ", body)]
        (name,) = (part for part in parts if part.keys() - {1})
        ends = [part.value for part in parts if part is not name] * (2 if " = " in body else 1)

        def allowed(value):
            facts = learned([name - number(value)], self.facts)
            return all(reduced(d, facts).value >= 0 for i in range(self.n) for d in self.demands(i))

        for end, way in zip(ends, (-1, 1), strict=False):
            assert allowed(end) and not allowed(end + Fraction(way, 10**9)), body
        self.seen["range of θ₀"] += not self.margin

    def check(self, i, body, mark):
        what, *rest = re.split(" ([=<>]) ", body)
        margin = self.y[i] * self.known(self.score(i))
        values = [margin if what == "yf" else self.known(read(what))]
        values += [read(side).value for side in rest[1::2]]
        for (a, b), sign in zip(itertools.pairwise(values), rest[::2], strict=True):
            assert _COMPARISONS[sign](a, b), body
        holds = margin <= 1 if i in self.at_C else margin >= 1
        assert (mark == "✓") == (what == "yf" and holds)

    def contradiction(self, involved, i, margin, dropped):
        assert {i} < set(involved) <= set(self.margin)
        others = [self.score(k) - number(self.y[k]) for k in involved if k != i]
        assert (
            self.y[i] * reduced(self.score(i), learned([*others, self.balance()])).value
            == margin
            != 1
        )
        assert dropped == (margin > 1)
        self.seen["contradiction"] += 1

    def conclude(self, text):
        """The answer meets every KKT condition, which proves it."""
        self.answer = {k: read(v).value for k, v in re.findall(r"^(λ[₀-₉]+|θ₀) = (.*)", text, re.M)}
        given = {name.translate(_DIGITS): value for name, value in self.answer.items()}
        self.lambdas = [given.get(f"λ{i + 1}", 0) for i in range(self.n)]
        signed = list(map(operator.mul, self.lambdas, self.y))
        self.scores = [sum(map(operator.mul, signed, row)) + given["θ0"] for row in self.K]
        assert sum(signed) == 0
        for weight, y, f in zip(self.lambdas, self.y, self.scores, strict=True):
            assert 0 <= weight <= self.C
            assert weight == self.C or y * f >= 1
            assert weight == 0 or y * f <= 1
        if found := re.search(r"‖θ‖² = Σλᵢyᵢfᵢ = (.*?),  ", text):
            square = sum(map(operator.mul, signed, self.scores))
            assert {read(side).value for side in found[1].split(" = ")} == {square}
        if found := re.search(r"family: +(.*)", text):
            self.facts = learned(self.equations.values())
            assert not any(reduced(residual(p), self.facts) for p in found[1].split(",  "))
