"""axe-core, on every page of the web edition."""

import pytest
from playwright.sync_api import expect

from tests.web.websites import PHONE
from web.outside import PACKAGES, install_npm_packages

# Folded text is opened. The parts of a formula's picture are many, and mean nothing to axe-core.
FINDINGS = """async () => {
  for (const details of document.querySelectorAll("details")) details.open = true;
  for (const part of document.querySelectorAll("mjx-container svg > *")) part.remove();
  await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
  const { violations } = await axe.run({ resultTypes: ["violations"], preload: false });
  return violations.map(({ id, nodes }) => `${id} (${nodes.length}): ${nodes[0].html}`);
}"""
LOOKS = {"wide, light": {}, "phone, dark": PHONE | {"color_scheme": "dark"}}
SHOWN_ON_REQUEST = ["search.html?q=variance", "notebooks/00_start_here.html?slide=5"]


def findings(page, address):
    page.goto(address)
    expect(page.locator(".explorer:not(:has([data-shown]))")).to_have_count(0, timeout=30_000)
    expect(page.locator("script[src*='/search-']")).to_have_count(0)
    page.evaluate((PACKAGES / "axe-core" / "axe.min.js").read_text("utf-8"))
    return page.evaluate(FINDINGS)


@pytest.mark.parametrize("look", LOOKS)
def test_axe_finds_nothing(browser, site, look):
    """Each page is seen in one look, by turns. Those at the root are seen in both."""
    install_npm_packages()
    inner = sorted(site.glob("*/**/*.html"))[list(LOOKS).index(look) :: len(LOOKS)]
    names = [path.relative_to(site).as_posix() for path in [*site.glob("*.html"), *inner]]
    with browser.new_page(**LOOKS[look]) as page:
        found = {n: findings(page, f"{site.as_uri()}/{n}") for n in names + SHOWN_ON_REQUEST}
    assert {name: faults for name, faults in found.items() if faults} == {}
