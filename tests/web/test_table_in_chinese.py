"""The table page in Chinese: its Python, and then the page in a browser."""

import json
import re

import nbformat
import numpy as np
import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.workbench.test_in_chinese import PROVINCES, english_in
from web.table.in_page import calls

from .test_table_page import choose, faults, saved, settled
from .test_table_python import downloaded, opened, step

INK = """async ([svg, width, height]) => {
  const src = URL.createObjectURL(new Blob([svg], { type: "image/svg+xml" }));
  const image = Object.assign(new Image(), { src });
  await new Promise((resolve) => image.addEventListener("load", resolve));
  const pen = Object.assign(document.createElement("canvas"), { width, height }).getContext("2d");
  pen.fillStyle = "white";
  pen.fillRect(0, 0, width, height);
  pen.drawImage(image, 0, 0, width, height);
  return pen.getImageData(0, 0, width, height).data.filter((value) => value < 128).length;
}"""


def sentences_in(part):
    """The texts of a view that have a Chinese character or a space: the rest are values."""
    if isinstance(part, str):
        return [re.sub("<[^>]*>", "", part)] if re.search("[ 一-鿿]", part) else []
    parts = part.values() if isinstance(part, dict) else part if isinstance(part, list) else []
    return [text for one in parts for text in sentences_in(one)]


@pytest.mark.usefixtures("chinese")
def test_a_view_and_its_downloads():
    (question,) = opened(PROVINCES.encode("gbk"), "各省.csv")["questions"]
    assert question["answers"][0] == ["它表示缺失值", "it marks a gap"]
    view = step("answer", 0, "it marks a gap")
    assert english_in(sentences_in(view)) == []
    assert "（缺失）" in dict(view["result"]["figures"]["scores"]["key"]["entries"])
    assert downloaded("scores.csv").decode("utf-8-sig").startswith('"row","地区","区域","PC1"')
    notebook = nbformat.reads(downloaded("pca.ipynb").decode(), 4)
    assert notebook.cells[0].source.startswith("# 主成分分析")
    assert "language('zh')" in notebook.cells[1].source


@pytest.mark.usefixtures("chinese")
@pytest.mark.parametrize("example", ["penguins", "states", "pupils"])
def test_an_examples_figures_have_chinese_names(example):
    figures = json.loads(calls.open_example(example))["result"]["figures"]
    tags = [*figures["biplot"]["arrows"], *figures["scores"]["names"]]
    names = [tag[2] for tag in tags] + list(dict(figures["scores"]["key"]["entries"]))
    assert names
    assert all(re.search("[一-鿿]", name) or name.isdigit() for name in names), names


def test_the_page_and_the_files_that_bring_their_font(visit, host, tmp_path):
    page = visit(host, "zh/your-table")
    choose(page, "各省.csv", PROVINCES.encode("gbk"))
    page.get_by_role("button", name="它表示缺失值").click()
    settled(page, "你的回答")
    expect(page.locator("#grid")).to_contain_text("测量值")
    assert english_in([page.locator("#desk").inner_text()]) == []
    assert faults(page) == []
    for button in "下载双标图（SVG）", "报告（HTML）":
        text = saved(page, button, tmp_path).read_text("utf-8")
        assert "收入" in text
        assert "data:font/woff2" in text
    picture = Image.open(saved(page, "下载双标图（PNG）", tmp_path))
    drawing = (tmp_path / "各省_biplot.svg").read_text("utf-8")
    ink = np.count_nonzero(np.asarray(picture) < 128)
    assert ink == pytest.approx(page.evaluate(INK, [drawing, *picture.size]), rel=0.01)
