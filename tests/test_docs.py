import re
import runpy

import pytest
from trips import ROOT, talk

PAGES = [*sorted(ROOT.glob("README*.md")), *sorted(ROOT.glob("docs/*.md"))]
EXAMPLES = [
    pytest.param(code, id=page.name)
    for page in PAGES
    for code in re.findall(r"```python\n(.*?)```", page.read_text(encoding="utf-8"), re.DOTALL)
]


@pytest.mark.parametrize("code", EXAMPLES)
def test_an_example_runs_and_ends_with_a_plan(code):
    names = {}
    exec(code, names)
    assert "reply" not in names or (names["reply"].plan and not names["reply"].unapplied)


def test_the_chinese_readme_shows_a_real_answer():
    page = (ROOT / "README.zh.md").read_text(encoding="utf-8")
    answer = talk(re.search(r'tripwright plan "(.*?)"', page)[1]).text.replace("**", "")
    for line in re.search(r"```text\n(.*?)```", page, re.DOTALL)[1].replace("…", "").splitlines():
        assert line.strip() in answer


def test_the_architecture_page_draws_the_graph_as_it_is():
    drawing = runpy.run_path(str(ROOT / "docs/draw_graph.py"))["drawing"]()
    assert f"```mermaid\n{drawing}\n```" in (ROOT / "docs/architecture.md").read_text(encoding="utf-8")


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_between_pages_leads_somewhere(page):
    for file, anchor in re.findall(r"\]\((?!<?http)([^)#]*)#?([^)]*)\)", page.read_text(encoding="utf-8")):
        target = page.parent / file if file else page
        assert target.exists(), file
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text(encoding="utf-8"), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", each.lower()).replace(" ", "-") for each in headings], file
