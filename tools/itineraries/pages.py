"""A saved web page as notes: its article, with its headings and tables marked as in Markdown."""

import re
from collections import Counter

from selectolax.lexbor import LexborHTMLParser, LexborNode

from ...trip.errors import FileError
from .columns import columns_of, is_a_header

_AROUND_THE_ARTICLE = (
    "script, style, noscript, template, nav, aside, footer, select, button, svg, [role=navigation], .nav, .menu, "
    ".sidebar, #sidebar, .footer, #footer, [class^=related], [class^=comment], [id^=comment]"
)
_BLOCKS = "p, div, li, br, tr, dt, dd, section, blockquote, table"
_A_WRAPPED_LINE = re.compile(r"(?<=[A-Za-z,])[ \r]*\n\s*(?=[A-Za-z])")  # other breaks may be meant, as in <pre>
_NESTING = re.compile(r"<(/?)(div|span|table|section|article|blockquote|[uo]l|h[1-6]|font|strong|em|[abi])[\s>]", re.I)
_DEEPEST = 2000  # parsing takes the square of the depth


def notes_of(html: str) -> str:
    _refuse_if_too_deep(html)
    page = LexborHTMLParser(_A_WRAPPED_LINE.sub(" ", html))
    title = page.css_first("title")
    for node in reversed(page.css(_AROUND_THE_ARTICLE)):
        node.remove()
    for table in reversed(page.css("table")):
        if rows := _rows(table):
            table.replace_with("".join(f"\n|{'|'.join(cells)}|" for cells in rows) + "\n\n")
    for selector, gap in ((_BLOCKS, "\n"), ("td, th", " | ")):
        for node in page.css(selector):
            node.insert_after(gap)
    for level in range(1, 7):
        for node in reversed(page.css(f"h{level}")):
            node.replace_with(f"\n{'#' * level} {_line(node)}\n")
    lines = (line.strip() for line in (page.body.text() if page.body else "").split("\n"))
    return "\n".join((_line(title) if title else "", *filter(None, lines)))


def _refuse_if_too_deep(html: str) -> None:
    unclosed = Counter[str]()
    for tag in _NESTING.finditer(html):
        name = tag[2].lower()
        unclosed[name] = max(unclosed[name] + (-1 if tag[1] else 1), 0)
        if unclosed[name] > _DEEPEST:
            raise FileError("Its tags are nested too deeply to read. Save the page as text.")


def _rows(table: LexborNode) -> list[list[str]]:
    """Only of a table with a header. A row is short where a cell above spans it, and that is most often the day."""
    rows = (row for part in table.iter() for row in part.iter() if row.tag == "tr")
    cells = ([_line(cell, "、") for cell in row.iter() if cell.tag in ("td", "th")] for row in rows)
    header = next(cells, list[str]())
    if not is_a_header(columns_of(header)):
        return []
    return [header, *([""] * (len(header) - len(row)) + row for row in cells)]


def _line(node: LexborNode, at_a_break: str = " ") -> str:
    for each in node.css("br, p, li"):
        each.insert_after(at_a_break)
    return " ".join(node.text().replace("|", " ").split())
