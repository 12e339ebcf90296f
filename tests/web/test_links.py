"""What a new page of the docs may link to."""

import pytest

lazy from web.links import linked_files, resolve_links  # needs the web extra
lazy from web.pages import Page  # needs the web extra


@pytest.fixture
def resolved(web_tools, tmp_path):
    def resolved(link):
        pages = [Page.of("docs/new.md", f'<a href="{link}">there</a>')]
        pages += linked_files(pages)
        faults = resolve_links(tmp_path, pages)
        return [tag["href"] for tag in pages[0].body.select("a")], len(faults)

    return resolved


@pytest.mark.parametrize("file", [".ci/run", "pyproject.toml", "web/static/page.js", "start.py"])
def test_a_link_to_code_gets_a_page(resolved, file):
    assert resolved(f"../{file}#L3") == ([f"../{file}.html"], 0)


def test_a_link_to_a_folder_becomes_text(resolved):
    assert resolved("../pcalesson/core/") == ([], 0)


@pytest.mark.parametrize("link", ["gone.md", "#gone", "../data/iris.csv"])
def test_a_link_to_nothing_or_to_a_table_is_a_fault(resolved, link):
    assert resolved(link) == ([link], 1)
