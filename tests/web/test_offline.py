"""Python ahead of need, and what a browser keeps of the web edition."""

import os
import shutil

from playwright.sync_api import expect

from tests.web.websites import CENTRING, PATIENCE, exercise, verdicts
from web.host import serving
from web.offline import add_service_worker

RIGHT = 'answer = "c"\ncheck("faulty_ruler", answer)'
SAVING = "Object.defineProperty(navigator.connection, 'saveData', { value: true })"
KEPT = """async () => {
  const opened = await Promise.all((await caches.keys()).map((name) => caches.open(name)));
  return (await Promise.all(opened.map((cache) => cache.keys()))).flat().map(({ url }) => url);
}"""


def wait_until_kept(page, *endings, gone="nothing"):
    for _ in range(PATIENCE // 200):
        kept = page.evaluate(KEPT)
        has_all = all(any(url.endswith(ending) for url in kept) for ending in endings)
        if has_all and not any(url.endswith(gone) for url in kept):
            return
        page.wait_for_timeout(200)
    raise AssertionError(kept)


def small_site(site, folder):
    """The page that says how to install, with its script and style, and one asset of its own."""
    (folder / "assets").mkdir(parents=True)
    shutil.copy(site / "install.html", folder)
    for path in site.glob("assets/site-*"):
        shutil.copy(path, folder / "assets")
    (folder / "assets/old.js").write_text("")
    add_service_worker(folder)


def test_python_starts_while_one_reads_and_stays_when_the_host_has_gone(browser, site):
    with browser.new_context() as context:
        page = context.new_page()
        with serving(site.parent) as host:
            address = f"{host}/{site.name}/{CENTRING}.html"
            page.goto(address)
            page.mouse.wheel(0, 300)
            page.wait_for_function("pagePython.ready", timeout=PATIENCE)
            assert verdicts(exercise(page, "faulty_ruler"), RIGHT) == ["right"]
            files = page.evaluate("JSON.parse(settings.textContent).python.files")
            wait_until_kept(page, "01_centering.html", ".css", *files)
        context.new_cdp_session(page).send("Network.clearBrowserCache")
        page = context.new_page()
        page.goto(f"{address}?find=mean")
        expect(page.locator(".pca-figure[data-shown]")).to_have_count(2, timeout=30_000)
        assert verdicts(exercise(page, "faulty_ruler"), RIGHT.replace('"c"', '"a"')) == ["wrong"]


def test_python_waits_for_a_reader_and_for_one_who_saves_data_it_waits_for_a_run(visit, host):
    for script in "", SAVING:
        page = visit(host, "install", script=script)
        page.clock.install()
        page.goto(f"{host}/{CENTRING}.html")
        page.clock.run_for(60_000)
        assert not page.evaluate("Boolean(pagePython.worker)")
        page.evaluate("new Promise((done) => { onscroll = done; scrollBy(0, 300) }).then(() => 0)")
        page.clock.run_for(60_000)
        assert page.evaluate("Boolean(pagePython.worker)") == (script != SAVING)


def test_a_rebuild_shows_at_once_and_leaves_another_site_alone(browser, site, tmp_path):
    for folder in tmp_path, tmp_path / "inner":
        small_site(site, folder)
    os.utime(tmp_path / "install.html", (0, 0))  # so old that a browser would not ask again
    with browser.new_context() as context:
        page = context.new_page()
        with serving(tmp_path) as host:
            for root in host, f"{host}/inner":
                page.goto(f"{root}/install.html")
                wait_until_kept(page, f"{root}/install.html")
                page.evaluate("fetch('assets/old.js').then((response) => response.text())")
                wait_until_kept(page, f"{root}/assets/old.js")

            text = (tmp_path / "install.html").read_text("utf-8")
            (tmp_path / "install.html").write_text(text.replace("Install the", "Get the"), "utf-8")
            (tmp_path / "assets/old.js").unlink()
            add_service_worker(tmp_path)
            later = (tmp_path / "offline.js").stat().st_mtime + 5  # the host counts whole seconds
            os.utime(tmp_path / "offline.js", (later, later))
            page.goto(f"{host}/install.html")
            expect(page.locator("h1")).to_have_text("Get the course")
            page.evaluate("navigator.serviceWorker.ready.then((one) => one.update()).then(() => 0)")
            wait_until_kept(page, gone=f"{host}/assets/old.js")
            wait_until_kept(page, f"{host}/install.html", "inner/assets/old.js")
        for root, heading in (host, "Get the course"), (f"{host}/inner", "Install the course"):
            page.goto(f"{root}/install.html")
            expect(page.locator("h1")).to_have_text(heading)
