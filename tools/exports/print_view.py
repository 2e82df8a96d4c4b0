"""One page that needs nothing else, for paper and for a phone."""

from jinja2 import Environment, PackageLoader, StrictUndefined

from .document import Document
from .markup import as_html

_TEMPLATES = Environment(loader=PackageLoader(__name__, "."), autoescape=True, undefined=StrictUndefined)


def print_view(document: Document) -> str:
    parts = [(kind, as_html(text)) for kind, text in document.parts()]
    page = _TEMPLATES.get_template("print_view.html")
    return page.render(title=document.title, parts=parts, pick=document.language.pick, today=document.today) + "\n"
