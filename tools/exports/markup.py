"""The answer's Markdown as HTML, or as bare text. It knows only what the renderers write: no tags, no images."""

import re

from markdown_it import MarkdownIt
from markupsafe import Markup

from ...trip.offer import WEB_LINK


class _Markdown(MarkdownIt):
    def validateLink(self, url: str) -> bool:
        return is_web_link(url)


_MARKDOWN = _Markdown("zero").enable(["heading", "list", "table", "emphasis", "escape", "link"])


def is_web_link(url: str) -> bool:
    return url.isprintable() and bool(re.fullmatch(WEB_LINK, url))


def as_html(markdown: str) -> Markup:
    return Markup(_MARKDOWN.render(markdown))


def as_text(line: str) -> str:
    (inline,) = _MARKDOWN.parseInline(line.removeprefix("- "))
    return "".join(token.content for token in inline.children or ())
