"""The little TeX that the problems use, as MathML, which a browser typesets with no script."""

import re
from collections import deque

TOKEN = re.compile(r"\\(?:begin|end)\{bmatrix\}|\\[a-z]+|\\[\\%]|\d+(?:\.\d+)?|\S")
BEGIN = r"\begin{bmatrix}"
END = r"\end{bmatrix}"
NEW_ROW = r"\\"
BEFORE_A_TERM = {*"=≈+−×(,"}  # a minus after one of these is a sign, and not a subtraction
SYMBOLS = {
    **{sign: f"<mo>{sign}</mo>" for sign in "=≈+−×,"},
    **{bracket: f'<mo stretchy="false">{bracket}</mo>' for bracket in "()"},
    r"\%": "<mtext>%</mtext>",
    r"\det": "<mi>det</mi>",
    r"\quad": '<mspace width="1em"></mspace>',
}
SIGN = '<mo form="prefix" lspace="0" rspace="0">−</mo>'
SCRIPTS = {"^": "msup", "_": "msub"}
# The brackets are borders, since a real one stretches only with a font for mathematics.
BRACKET = (
    '<mspace width="0.3em" height="{reach}em" depth="{reach}em" style="margin: 0.2em; '
    'border: 1px solid; border-{open}: none; position: relative; top: -0.25em"></mspace>'
)
PADDED = '<mrow style="padding: 0.12em">{}</mrow>'  # without such a font, digits touch the bar
# Without such a font, a Chinese page would use its own, whose √ does not meet its bar.
LATIN_FONT = "-webkit-locale: 'en'"
ROW_HEIGHT = 1.4  # em

type Tokens = deque[str]


def mathml(tex: str, is_a_line: bool = False) -> str:
    """Raises ValueError for TeX that it does not know."""
    body = _row(deque(TOKEN.findall(tex)), until=set())
    size = ' displaystyle="true"' if is_a_line else ""
    return f'<math{size} style="{LATIN_FONT}">{body}</math>'


def _row(tokens: Tokens, until: set[str]) -> str:
    parts: list[str] = []
    previous = "("
    while tokens and tokens[0] not in until:
        token = tokens[0]
        if token in SCRIPTS:
            tag = SCRIPTS[tokens.popleft()]
            parts[-1] = f"<{tag}>{parts[-1]}{_part(tokens)}</{tag}>"
        elif token == "−" and previous in BEFORE_A_TERM:
            tokens.popleft()
            parts.append(SIGN)
        else:
            parts.append(_part(tokens))
        previous = token
    return f"<mrow>{''.join(parts)}</mrow>"


def _part(tokens: Tokens) -> str:
    token = tokens.popleft()
    if token == "{":
        group = _row(tokens, until={"}"})
        tokens.popleft()
        return group
    if token == BEGIN:
        return _matrix(tokens)
    if token == r"\frac":
        return f"<mfrac>{PADDED.format(_part(tokens))}{PADDED.format(_part(tokens))}</mfrac>"
    if token == r"\sqrt":
        return f"<msqrt>{_part(tokens)}</msqrt>"
    if token in SYMBOLS:
        return SYMBOLS[token]
    if token[0].isdigit():
        return f"<mn>{token}</mn>"
    if token.isalpha():
        return f"<mi>{token}</mi>"
    raise ValueError(f"{token} is not among the TeX that a problem can use.")  # stays English


def _matrix(tokens: Tokens) -> str:
    rows = [""]
    ending = ""
    while ending != END:
        rows[-1] += f"<mtd>{_row(tokens, until={'&', NEW_ROW, END})}</mtd>"
        ending = tokens.popleft()
        if ending == NEW_ROW:
            rows.append("")
    table = "".join(f"<mtr>{row}</mtr>" for row in rows)
    reach = round(len(rows) * ROW_HEIGHT / 2, 1)
    left = BRACKET.format(reach=reach, open="right")
    right = BRACKET.format(reach=reach, open="left")
    return f"<mrow>{left}<mtable>{table}</mtable>{right}</mrow>"
