"""Takes the HTML and Markdown out of a cell. Flash cards and notes often have some."""

import html
import re

from aliasgame.wordlists.grid import BREAK

_LONGEST = 4000
_BLOCKS = "br|div|p|li|ul|ol|hr|tr|td|table|h[1-6]|dd|dt|dl"
_INLINE = "a|b|i|u|s|em|strong|span|font|img|sub|sup|small|big|mark|code|center|ruby|rb|tbody|audio"
_ANY = re.compile(r"[<&*`\[{]|__")
_STEPS = (
    (r"(?is)<(style|script|rt|rp)\b.*?(</\1>|$)|<!--.*?(-->|$)|\[sound:[^\]]*\]", ""),
    (rf"(?i)</?(?:{_BLOCKS})\b[^<>]*>", BREAK),
    (rf"(?i)</?(?:{_INLINE})\b[^<>]*>", ""),
    (r"\{\{c\d+::([^{}]*?)(?:::[^{}]*)?\}\}", r"\1"),
    (r"!?\[([^\[\]]*)\]\((?:https?:|\.{0,2}/|#)[^()]*\)", r"\1"),
    (r"(?<![\w*])(\*{1,3}|__|`)(?=[^\s*_])([^*`]{1,200}?)\1(?![\w*])", r"\2"),
)
_COMPILED = [(re.compile(pattern), replacement) for pattern, replacement in _STEPS]


def plain(cell: str) -> str:
    if not cell.isalnum() and _ANY.search(cell := cell[:_LONGEST]):
        for pattern, replacement in _COMPILED:
            cell = pattern.sub(replacement, cell)
        cell = html.unescape(cell) if ";" in cell else cell
    return cell.strip()
