"""What someone is told after changing the English, on small files of the tests' own."""

import ast

import nbformat
import pytest
from babel.messages import Catalog
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook

from tools.translate import guides, lessons, messages
from tools.translate.code import with_language
from tools.translate.comparing import markdown_faults, message_faults
from tools.translate.controls import control_faults
from tools.translate.extraction import Found, in_python
from tools.translate.marking import unreachable

CODE = 'from pcalesson import pca\n\nk = 2  # how many\nprint(f"kept: {k}", "axes")'


class Lesson:
    """An English lesson with a translation that is in step."""

    def __init__(self, folder):
        self.english, self.chinese = folder / "a.ipynb", folder / "zh" / "a.ipynb"
        cells = [
            new_markdown_cell("It holds 64.0% of PC1.", id="text"),
            new_code_cell(CODE, id="code"),
        ]
        nbformat.write(new_notebook(cells=cells), self.english)
        self.update()
        self.edit(self.chinese, "It holds 64.0% of PC1.", "它占 PC1 的 64.0%。")
        self.edit(self.chinese, "how many", "个数")
        self.edit(self.chinese, "kept: ", "保留：")
        self.update(accept=True)

    def edit(self, path, old, new):
        notebook = nbformat.read(path, 4)
        (cell,) = [cell for cell in notebook.cells if old in cell.source]
        cell.source = cell.source.replace(old, new)
        nbformat.write(notebook, path)

    def update(self, accept=False):
        lessons.update(self.english, self.chinese, accept)

    def told(self):
        return "\n".join(map(str, lessons.tasks(self.english, self.chinese)))

    def code(self):
        return nbformat.read(self.chinese, 4).cells[-1].source


@pytest.fixture
def lesson(tmp_path):
    return Lesson(tmp_path)


def test_the_first_code_chooses_the_language(lesson):
    assert lesson.told() == ""
    opening = 'import pcalesson\nfrom pcalesson import pca\n\npcalesson.language("zh")\n'
    assert lesson.code().startswith(opening)


@pytest.mark.parametrize("source", ["x = 1", "%matplotlib inline\nimport numpy"])
def test_a_first_cell_that_does_not_import_the_package(source):
    assert (
        with_language(source, "zh") == f'import pcalesson\n\npcalesson.language("zh")\n\n{source}'
    )


def test_a_changed_sentence_is_named_until_it_is_accepted(lesson):
    lesson.edit(lesson.english, "It holds", "It has")
    lesson.update()
    assert 'cell text, "It has 64.0% of PC1.": its English has changed.' in lesson.told()
    assert "--accept" in lesson.told()
    lesson.update(accept=True)
    assert lesson.told() == ""


def test_accepting_does_not_hide_a_number(lesson):
    lesson.edit(lesson.english, "64.0%", "65.0%")
    lesson.update(accept=True)
    assert "lacks ['65.0%'], and adds ['64.0%']" in lesson.told()


def test_changed_code_is_copied_with_its_translations(lesson):
    lesson.edit(lesson.english, "k = 2", "n = 5\nk = n - 2")
    assert "cell code" in lesson.told()
    lesson.update()
    assert lesson.code().endswith('n = 5\nk = n - 2  # 个数\nprint(f"保留：{k}", "axes")')
    assert lesson.told() == ""


def test_new_words_in_code_wait_for_a_translator(lesson):
    lesson.edit(lesson.english, "k = 2", 'print("a start")\nk = 2')
    lesson.update()
    lesson.update()
    assert "cell code" in lesson.told()
    lesson.edit(lesson.chinese, "a start", "开始")
    lesson.update(accept=True)
    assert lesson.told() == ""
    assert 'print("开始")\nk = 2  # 个数' in lesson.code()


def test_a_change_that_was_followed_by_hand_is_kept(lesson):
    lesson.edit(lesson.english, "k = 2", 'print("a start")\nk = 2')
    lesson.edit(lesson.chinese, "k = 2", 'print("开始")\nk = 2')
    lesson.update(accept=True)
    assert 'print("开始")\nk = 2  # 个数' in lesson.code()


def test_a_changed_name_is_copied_and_a_changed_comment_is_named(lesson):
    lesson.edit(lesson.english, '"axes"', '"lines"')
    lesson.edit(lesson.english, "how many", "how few")
    lesson.update()
    assert lesson.code().endswith('k = 2  # 个数\nprint(f"保留：{k}", "lines")')
    assert "cell code" in lesson.told()


def test_a_lesson_that_was_not_refreshed_is_named(lesson):
    (task,) = lessons.unrecorded(lesson.chinese)
    assert "tools/refresh.py" in task.cure


def test_the_translation_has_no_code_of_its_own(lesson):
    lesson.edit(lesson.chinese, "k = 2", "k = -2")
    assert "Its code differs" in lesson.told()


def test_a_new_cell_is_not_accepted_in_english(lesson):
    notebook = nbformat.read(lesson.english, 4)
    notebook.cells.insert(1, new_markdown_cell("New words.", id="new"))
    nbformat.write(notebook, lesson.english)
    assert 'cell new, "New words.": it is missing.' in lesson.told()
    lesson.update(accept=True)
    assert 'cell new, "New words.": it is still English.' in lesson.told()


@pytest.mark.parametrize(
    ("english", "translated", "fault"),
    [
        ("2 of 3, and 3", "3 里的 2，和 2", "numbers"),
        ("1,797 rows", "1,779 行", "numbers"),
        ("it is −0.5", "它是 0.5", "numbers"),
        ("along PC1", "沿 PC2", "components"),
        ("$$a + b$$", "$$a - b$$", "formulas"),
        ("- **a.** Yes", "- **b.** 是", "marks"),
        ("**Predict.** We", "**猜一猜。**我们", "will not be bold"),
        ("```python\nx = a\n```", "```python\nx = b\n```", "code differs"),
        ("```python\nx  # the mean\n```", "```python\nx  # the mean\n```", "still English"),
    ],
)
def test_faults_in_text(english, translated, fault):
    assert fault in " ".join(markdown_faults(english, translated))


def test_a_note_for_one_language_is_not_compared():
    assert list(markdown_faults("By n − 1.", "除以 n − 1。\n\n> 有 2 种约定。")) == []


def test_a_control_has_the_catalogues_name():
    assert list(control_faults("Press *Reveal*.", "按“揭晓”。", "zh")) == []
    assert "揭晓" in next(control_faults("Press *Reveal*.", "按“显示”。", "zh"))


def test_placeholders_must_agree():
    assert list(message_faults("{a} of {b}", "{b} 的 {a}")) == []
    assert "lacks ['{b}'], and adds ['{c}']" in next(message_faults("{a} of {b}", "{c} 的 {a}"))


def test_a_changed_paragraph_is_named(tmp_path):
    source, page = tmp_path / "a.md", tmp_path / "a.zh.md"
    source.write_text("# Title\n\nOne thing.\n\n[Another](b.md).\n", "utf-8")
    page.write_text("# 标题\n\n一件事。\n\n[另一件](c.md)。\n", "utf-8")
    guides.accept(source, page)
    assert [task.fault for task in guides.tasks(source, page, "zh")] == [
        "It lacks the link to b.md."
    ]
    source.write_text("# Title\n\nOne more thing.\n\n[Another](b.md).\n", "utf-8")
    assert [task.place for task in guides.tasks(source, page, "zh")] == [
        'paragraph "One more thing."'
    ]


def test_the_life_of_a_message(tmp_path):
    path = tmp_path / "fr" / "core.po"

    def source(text):
        wanted = Catalog()
        wanted.add(text)
        return wanted

    def told(text):
        return [task.fault for task in messages.tasks(path, source(text))]

    first, second = "Expected {n} rows.", "Expected {n} full rows."
    messages.update(path, source(first))
    assert told(first) == ["it has no translation."]
    path.write_bytes(
        path.read_bytes().replace(b'rows."\nmsgstr ""', b'rows."\nmsgstr "{n} lignes."')
    )
    assert told(first) == ["it has not been compiled."]
    messages.update(path, source(first))
    assert told(first) == []
    assert told(second) == ["it is new, or has changed.", "the source no longer has it."]
    messages.update(path, source(second))
    assert told(second) == ["its translation is of other English."]
    assert b"lignes" in path.read_bytes()
    assert b"lignes" not in path.with_suffix(".mo").read_bytes()


def test_what_the_extractor_finds():
    lines = [
        '"A docstring."',
        '_("Save", "a button")',
        "t'{n:,} {_('rows')}'",
        "ngettext('a', 'b', n)",
    ]
    code = "\n".join(lines)
    expected = [
        Found("Save", "a button"),
        Found("{n} {_('rows')}"),
        Found("rows"),
        Found(("a", "b")),
    ]
    assert list(in_python(ast.parse(code))) == expected


def test_unmarked_prose_is_named(tmp_path):
    path = tmp_path / "module.py"
    lines = ['_("It is marked.")', 'f"There are {n} rows."', '"It is an id."  # stays English']
    path.write_text("\n".join(f"x = {line}" for line in lines), "utf-8")
    assert [task.place for task in unreachable(path)] == ["line 2"]
