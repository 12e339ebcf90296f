"""Lesson 12 in the real JupyterLab."""

from playwright.sync_api import expect

from pcalesson.workbench import Workbench
from tools.figures import photograph
from tools.lab import command, wait_for_frame
from tools.likeness import ALIKE, difference


def test_from_upload_to_saving(lab, tmp_path):
    small, large = tmp_path / "small.csv", lab.folder / "large.csv"
    small.write_bytes(
        "地区;<b>收入</b>;$a$\n甲;1,234;2,500\n乙;3,456;1,250\n丙;2,000;4,125\n".encode("gbk")
    )
    large.write_text("a,b\n" + "1.25,2.5\n3.5,1.75\n" * 700_000)
    page = lab.open("12_your_data.ipynb")
    command(page, "notebook:run-all-cells")
    picture, alert = page.locator(".pca-figure"), page.locator(".widget-html [role=alert]")
    expect(picture).to_have_count(1, timeout=60_000)

    def upload(file):
        with page.expect_file_chooser() as chooser:
            page.locator(".widget-upload").click()
        chooser.value.set_files(file)

    def enter(placeholder, text):
        page.get_by_placeholder(placeholder).fill(text)
        page.keyboard.press("Enter")

    def press(name):
        page.locator(".widget-toggle-buttons").get_by_role("button", name=name).click()

    upload(large)
    expect(alert).to_contain_text("large.csv takes 12.6 MB", timeout=60_000)
    press("Scree")  # the connection is back, and the penguins are still there
    page.locator(".widget-slider", has_text="Keep, k").get_by_role("slider").press("ArrowRight")
    wait_for_frame(picture, 2)
    assert difference(photograph(picture), Workbench().view("Scree").scene.image(k=3)) <= ALIKE

    upload(small)
    expect(alert).to_contain_text("decimal=", timeout=30_000)
    enter("if needed", 'decimal=","')
    expect(page.get_by_text("small.csv: 3 rows × 2 columns")).to_be_visible(timeout=30_000)
    expect(page.get_by_role("cell", name="<b>收入</b>", exact=True)).to_be_visible()
    expect(page.get_by_role("cell", name="$a$", exact=True)).to_be_visible()
    expect(alert).to_have_count(0)

    press("Save")
    expect(page.get_by_placeholder("small_pca")).to_be_visible()
    page.locator(".widget-button", has_text="Save").click()
    expect(page.get_by_text("Saved in")).to_be_visible(timeout=30_000)
    assert "甲" in (lab.folder / "small_pca/scores.csv").read_text(encoding="utf-8-sig")

    enter("or type a path", "large.csv")
    expect(page.get_by_text("large.csv: 1,400,000 rows")).to_be_visible(timeout=60_000)
    page.close()
