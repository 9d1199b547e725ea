"""Write numbers and words as LaTeX, and LaTeX as plain text."""

import math
import re
from collections.abc import Iterable
from decimal import Context, Decimal
from fractions import Fraction

Number = Fraction | int

SIGNIFICANT_DIGITS = 4

# Characters that mean something to LaTeX, Markdown or HTML, and symbols that only look like them.
_SYMBOLS = {
    "\\": r"\backslash",
    "{": r"\lbrace",
    "}": r"\rbrace",
    "<": r"\lt",
    ">": r"\gt",
    "|": r"\vert",
    "^": r"\wedge",
    "~": r"\sim",
    "`": r"\prime",
    **{character: "\\" + character for character in "$%&#_"},
}
_PLAIN = {
    r"\times": "×",
    r"\div": "÷",
    r"\approx": "≈",
    r"\mid": "|",
    r"\neq": "≠",
    r"\le": "≤",
    r"\ge": "≥",
    r"\pm": "±",
    r"\to": "→",
    r"\alpha": "α",
    r"\pi": "π",
    r"\dots": "…",
    r"\cdots": "…",
    r"\lvert": "|",
    r"\rvert": "|",
    r"\quad": " ",
    r"\text": "",
    r"\left": "",
    r"\right": "",
    r"\,": " ",
    r"\;": " ",
    r"\ ": " ",
    **{symbol: character for character, symbol in _SYMBOLS.items()},
}


def over(top: object, bottom: object) -> str:
    """A fraction exactly as given, not cancelled down."""
    if re.fullmatch(r"-[\d.]+", str(top)):
        return "-" + over(str(top)[1:], bottom)
    return rf"\frac{{{top}}}{{{bottom}}}"


def fraction(value: Number) -> str:
    """A whole number, or a fraction in its lowest terms."""
    if value.denominator == 1:
        return str(value)
    return over(value.numerator, value.denominator)


def number(value: Number) -> str:
    """A measurement as people write it: a decimal where a short one is exact, a fraction otherwise."""
    if 10**8 % value.denominator:
        return fraction(value)
    return f"{Context(prec=200).divide(value.numerator, value.denominator):f}"


def operand(value: Number) -> str:
    """A number that follows a sign, in brackets if it is negative."""
    return rf"\left({number(value)}\right)" if value < 0 else number(value)


def squared(value: Number) -> str:
    written = number(value)
    return rf"\left({written}\right)^2" if value < 0 or "frac" in written else f"{written}^2"


def rounded(value: Number | float, digits: int = SIGNIFICANT_DIGITS) -> str:
    """A decimal of so many significant digits, or more if the whole part is longer."""
    value = Fraction(value)
    digits = max(digits, len(str(int(abs(value)))))
    decimal = Context(prec=digits, rounding="ROUND_HALF_UP").divide(value.numerator, value.denominator)
    if decimal and abs(decimal) < Decimal("0.00001"):
        mantissa, exponent = f"{decimal:e}".split("e")
        return rf"{mantissa} \times 10^{{{exponent}}}"
    return f"{decimal:f}"


def result(value: Number) -> str:
    """The exact fraction, followed by its decimal."""
    if value.denominator == 1:
        return str(value)
    if number(value) == rounded(value) or 10**SIGNIFICANT_DIGITS % value.denominator == 0:
        return equation(fraction(value), number(value))
    return rf"{fraction(value)} \approx {rounded(value)}"


def square_root(value: Number) -> Fraction | float:
    """A fraction where the root is exact, a float otherwise."""
    root = Fraction(math.isqrt(value.numerator), math.isqrt(value.denominator))
    return root if root**2 == value else math.sqrt(value)


def comes_to(maths: str, value: Number | float) -> str:
    """The formula and its value, with = if the value is exact and ≈ if it is a float."""
    return (
        rf"{maths} \approx {rounded(value)}" if isinstance(value, float) else equation(maths, number(value))
    )


def added(values: Iterable[Number]) -> str:
    first, *rest = values
    return " + ".join([number(first), *map(operand, rest)])


def listed(values: Iterable[Number]) -> str:
    return r",\ ".join(map(number, values))


def equation(*sides: str) -> str:
    """The sides joined by equals signs, without a side that only repeats the one before it."""
    parts = " = ".join(sides).split(" = ")
    kept = [part for part, after in zip(parts, [*parts[1:], ""], strict=True) if not _repeats(after, part)]
    return " = ".join(kept)


def _repeats(side: str, before: str) -> bool:
    return side.split(r" \approx ")[0] == before


def words(text: object) -> str:
    """Any text inside a formula, where it stays text."""
    pieces = re.split(f"([{re.escape(''.join(_SYMBOLS))}])", " ".join(str(text).split()))
    return "".join(
        f"{{{_SYMBOLS[piece]}}}" if piece in _SYMBOLS else rf"\text{{{piece}}}" for piece in pieces if piece
    )


def plain(maths: str) -> str:
    """The formula as one line of plain text, for a terminal."""
    tokens = iter(re.findall(r"\\[a-zA-Z]+|\\.|.", maths))

    def until_closing_brace() -> str:
        return "".join(map(spell, iter(lambda: next(tokens, "}"), "}")))

    def argument() -> str:
        part = spell(next(tokens))
        return part if re.fullmatch(r"-?[\w.]+(\^\w+)?", part) else f"({part})"

    def spell(token: str) -> str:
        if token == "{":
            return until_closing_brace()
        if token == r"\frac":
            return f"{argument()}/{argument()}"
        if token == r"\sqrt":
            return f"√{argument()}"
        if token == "^":
            return f"^{argument()}"
        return _PLAIN.get(token, token.lstrip("\\"))

    return until_closing_brace()
