"""One page that needs nothing else, for paper and for a phone."""

import re

from jinja2 import Environment, PackageLoader, StrictUndefined

from .document import Document
from .markup import as_html

_TEMPLATES = Environment(loader=PackageLoader(__name__, "."), autoescape=True, undefined=StrictUndefined)
# A stop's time and name, up to the first dot that is not within bold text.
_STOP = re.compile(r"^(- (?=\*\*)(?:\\.|\*\*(?:\\.|[^*\\\n])+\*\*|[^*\\\n])+?) · ", re.MULTILINE)


def print_view(document: Document) -> str:
    parts = [(kind, as_html(_details_below(text) if kind == "day" else text)) for kind, text in document.parts()]
    page = _TEMPLATES.get_template("print_view.html")
    return page.render(title=document.title, parts=parts, pick=document.language.pick, today=document.today) + "\n"


def _details_below(timetable: str) -> str:
    return _STOP.sub(r"\1\n  - ", timetable)
