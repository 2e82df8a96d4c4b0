"""Keeping other people's text as text."""

import re
import unicodedata

_MARKUP = re.compile(r"[\\`*_\[\]<>|~&#]")


def plain(text: str) -> str:
    """One line that cannot become a link, a tag or a terminal command."""
    printable = (
        "".join(" " if unicodedata.category(c)[0] == "C" else c for c in text) if not text.isprintable() else text
    )
    return _MARKUP.sub(lambda mark: "\\" + mark[0], " ".join(printable.split()))


def section(title: str, lines: list[str], *, level: int = 2) -> str:
    return "\n".join([f"{'#' * level} {title}\n", *(f"- {line}" for line in lines)]) if lines else ""
