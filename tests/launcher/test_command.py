"""The command's options, and the copies that it makes."""

import ast
import re
import shlex
import subprocess
import sys
import tomllib

import nbformat
import pytest

from pcalesson.folders import DOCS, NOTEBOOKS, ROOT, lesson_files
from pcalesson.launcher.command import main
from pcalesson.launcher.origin import Origin, fingerprints
from pcalesson.launcher.saved_cells import has_tag
from pcalesson.launcher.server import is_lab_option
from tests.harness.copies import (
    BY_HAND,
    CENTRING,
    COVARIANCE,
    answer,
    command,
    contents,
    editing,
    exercise,
    git,
    old_lessons,
    sources,
)
from tests.harness.lessons import LESSONS


@pytest.fixture
def served(monkeypatch):
    calls = []
    monkeypatch.setattr("pcalesson.launcher.actions.serve", lambda *call: calls.append(call))
    return calls


def test_copying_never_overwrites(checkout, copy):
    command(checkout, copy, "--copy-only")
    (copy / CENTRING).write_text("my work")
    (copy / "guides/glossary.md").write_text("my words")
    (copy / COVARIANCE).unlink()
    said = command(checkout, copy, "--copy-only")
    assert (copy / CENTRING).read_text() == "my work"
    assert (copy / "guides/glossary.md").read_text() == "my words"
    assert len(sources(copy / COVARIANCE)) == len(LESSONS["02"].cells)
    assert CENTRING in said and "--update" not in said


def test_a_file_in_the_way_is_named(tmp_path):
    (tmp_path / "taken").write_text("mine")
    with pytest.raises(SystemExit, match=r"cannot copy .*taken"):
        main([str(tmp_path / "taken"), "--copy-only"])


def test_the_version_is_ours_and_makes_no_folder(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    with pytest.raises(SystemExit, match="0"):
        main(["--version", "--copy-only"])
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    assert capsys.readouterr().out == f"pcalesson {project['version']}\n"
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize(
    "line",
    [
        "--port 8890",
        "mine --updat",
        "mine --no-solution",
        "mine yours",
        "mine --csv=class.csv",
        "mine --progress --update",
        "mine --progress",
        "mine --update",
    ],
)
def test_a_slip_makes_and_starts_nothing(tmp_path, monkeypatch, served, line):
    monkeypatch.chdir(tmp_path)
    with pytest.raises(SystemExit) as stop:
        main(line.split())
    assert stop.value.code and not served and not list(tmp_path.iterdir())


@pytest.mark.parametrize(
    "option",
    ["--no-browser", "--allow-root", "--debug", "-y", "--port=1", "--ServerApp.base_url=/a"],
)
def test_jupyters_own_options_pass(option):
    assert is_lab_option(option)


def test_the_source_opens_only_when_named(served, checkout):
    command(checkout)
    assert served[0][:2] == (checkout / "pca-course", checkout / "pca-course" / CENTRING)
    main([str(NOTEBOOKS)])
    assert served[1][1] == NOTEBOOKS / "00_start_here.ipynb"
    with pytest.raises(SystemExit, match="source, and not a copy"):
        main([str(NOTEBOOKS), "--no-solutions"])


def test_every_link_in_a_copy_leads_somewhere(tmp_path):
    main([str(tmp_path), "--copy-only"])
    pages = {path: "\n".join(sources(path)) for path in lesson_files(tmp_path)}
    assert all("](guides/glossary.md)" in text for text in pages.values())
    pages |= {path: path.read_text("utf-8") for path in tmp_path.glob("guides/*")}
    assert {"teaching.md", "glossary.md", "summary.md"} <= {path.name for path in pages}
    for path, text in pages.items():
        for target in re.findall(r"\]\((?!http|#|attachment:)([^)#\s]+)", text):
            assert (path.parent / target).exists(), (path.name, target)


def test_a_copy_gets_no_maintainers_page_and_loses_no_file(checkout, copy):
    for name in "architecture", "maintaining", "speed":
        (checkout / f"docs/{name}.md").write_text("For maintainers.")
    links = "[fast](speed.md#charts), [news](../CHANGELOG.md), [words](glossary.md#a), [top](#a)"
    (checkout / "docs/setup.md").write_text(links)
    command(checkout, copy, "--copy-only")
    guides = contents(copy / "guides")
    assert set(guides) == {"glossary.md", "setup.md"}
    assert guides["setup.md"] == b"fast, news, [words](glossary.md#a), [top](#a)"

    (copy / "guides/speed.md").write_text("From 0.3.0, with my notes.")
    (checkout / "docs/setup.md").write_text("New.")
    command(checkout, copy, "--update")
    assert (copy / "guides/setup.md").read_text() == "New."
    assert (copy / "guides/speed.md").read_text() == "From 0.3.0, with my notes."


@pytest.mark.parametrize("page", ["your-copy.md", "homework.md"])
def test_the_guides_commands_work_as_typed(page, checkout, served):
    text = (DOCS / page).read_text("utf-8")
    assert not re.findall(r"(?m)(?:^|`)pcalesson [^`]", text)
    answer(old_lessons(checkout / "handed-in/ann", lessons=[CENTRING]) / CENTRING)
    (checkout / "names.txt").write_text("Ada Lovelace")
    lines = re.findall(r"(?m)(?:^|`)python3 start\.py([^`\n]*)", text)
    for line in lines:
        said = command(checkout, *line.split())
        assert not re.search(r"(?m)^(pcalesson: |2$)", said), line  # a refusal; argparse's status
    assert len(lines) >= 3


def test_help_names_the_command_that_works(checkout, monkeypatch):
    monkeypatch.setattr(sys, "prefix", str(checkout / ".venv"))
    assert re.search(r"usage: (python3|py) start\.py ", command(checkout, "--help"))
    monkeypatch.setattr(sys, "prefix", str(checkout / "another"))
    assert "start.py" not in command(checkout, "--help")


def test_an_older_python_is_told_what_to_install(monkeypatch):
    source = (ROOT / "pcalesson/launcher/__init__.py").read_text("utf-8")
    ast.parse(source, feature_version=(3, 7))
    monkeypatch.setattr(sys, "version_info", (3, 14, 7))
    monkeypatch.setattr(sys, "version", "3.14.7 (main)")
    with pytest.raises(SystemExit, match=r"3\.15 or newer, not 3\.14\.7"):
        exec(source, {})


def test_help_loads_neither_nbformat_nor_jupyterlab():
    line = [sys.executable, "-X", "importtime", "-m", "pcalesson", "--help"]
    done = subprocess.run(line, cwd=ROOT, capture_output=True, text=True, check=True)
    assert "pcalesson.launcher.command" in done.stderr
    assert "nbformat" not in done.stderr and "jupyterlab" not in done.stderr


@pytest.mark.parametrize("number", LESSONS)
def test_a_lesson_records_its_own_text(number):
    assert Origin.of(LESSONS[number]) == Origin(fingerprints(LESSONS[number])), (
        "After editing a lesson, run tools/refresh.py on it."
    )


def test_work_in_the_source_comes_along_once(checkout):
    source = checkout / "notebooks"
    copy = checkout / "pca-course"
    clean = (source / CENTRING).read_bytes()
    answer(source / CENTRING)
    with editing(source / CENTRING) as cells:
        cells.insert(3, nbformat.v4.new_markdown_cell("my note"))
    (source / "birds_pca").mkdir()
    (source / "birds_pca/scores.csv").write_text("mine")
    (source / "birds_pca/scores.csv").chmod(0o600)
    before = contents(source)

    said = command(checkout, "--copy-only")
    assert CENTRING in said and "--update" not in said
    assert (copy / "birds_pca/scores.csv").stat().st_mode == (
        (source / "birds_pca/scores.csv").stat().st_mode
    )
    assert contents(source) == before
    assert (copy / "birds_pca/scores.csv").read_text() == "mine"

    (copy / "birds_pca/scores.csv").unlink()
    (source / CENTRING).write_bytes(clean)
    with editing(source / CENTRING) as cells:
        cells[0].source += " A new sentence."
    command(checkout, "--update")
    kept = sources(copy / CENTRING)
    assert BY_HAND in kept and kept[3] == "my note" and kept[0].endswith("A new sentence.")
    assert not (copy / "birds_pca/scores.csv").exists()

    command(checkout, "elsewhere", "--copy-only")
    assert not (checkout / "elsewhere/birds_pca").exists()


def test_answers_made_in_the_source_later_come_with_an_update(checkout):
    command(checkout, "--copy-only")
    answer(checkout / "notebooks" / CENTRING)
    assert f"not in your copy: {CENTRING}." in command(checkout, "--copy-only")
    command(checkout, "--update")
    assert BY_HAND in sources(checkout / "pca-course" / CENTRING)


def test_unrun_answers_from_the_source_are_work_too(checkout):
    answers = 'check("faulty_ruler", "a")', 'check("faulty_ruler", "b")'
    for text in answers:
        with editing(checkout / "notebooks" / CENTRING) as cells:
            exercise(cells, "faulty_ruler").source = text
        said = command(checkout, "--update")
    assert "two answers to faulty_ruler" in said
    assert set(answers) <= set(sources(checkout / "pca-course" / CENTRING))
    assert "1 not run" in command(checkout, "--progress")


@pytest.mark.parametrize("way", ["stash", "commit"])
def test_answers_that_clashed_with_git_pull_come_along(checkout, way):
    source = checkout / "notebooks"
    new = contents(source)
    (checkout / ".gitignore").write_text("pca-course")
    old_lessons(source, lessons=new)
    for line in "init -b mine", "add -A", "commit -m old", "switch -c upstream":
        git(checkout, *line.split())
    for name, content in new.items():
        (source / name).write_bytes(content)
    git(checkout, "commit", "-am", "new")
    git(checkout, "switch", "mine")
    answer(source / CENTRING)
    with editing(source / CENTRING) as cells:
        next(c for c in cells if has_tag(c, "explorer")).outputs[0].data["image/png"] = "AAAA"
    steps = {"stash": "stash, merge upstream, stash pop", "commit": "commit -am a, merge upstream"}
    for line in steps[way].split(", "):
        git(checkout, *line.split())
    assert b"<<<<<<<" in (source / CENTRING).read_bytes()

    said = command(checkout, "--copy-only")
    kept = sources(checkout / "pca-course" / CENTRING)
    assert BY_HAND in kept and len(kept) == len(LESSONS["01"].cells)
    assert any("by its blue ring" in text for text in kept)
    if way == "stash":
        (restore,) = re.findall(r"git -C .*", said)
        subprocess.run(shlex.split(restore), cwd=checkout.parent, check=True)
        assert not git(checkout, "status", "--porcelain").stdout
        command(checkout, "--update")
        assert sources(checkout / "pca-course" / CENTRING) == kept


def reword(checkout, words, refresh=False):
    with editing(checkout / "notebooks" / CENTRING, refresh) as cells:
        cells[0].source = words


def commit(checkout):
    for line in "init", "add notebooks", "commit -m lessons":
        git(checkout, *line.split())


@pytest.mark.parametrize("folder", ["a student's", "pca-course"])
@pytest.mark.parametrize("then", ["rewords", "rewords and refreshes", "goes back"])
def test_a_teachers_edits_without_refresh_are_the_courses(checkout, folder, then):
    source = checkout / "notebooks" / CENTRING
    clean = source.read_bytes()
    reword(checkout, "First wording.")
    with editing(source) as cells:
        cells.insert(2, nbformat.v4.new_markdown_cell("For this week only."))
    commit(checkout)
    command(checkout, folder, "--copy-only")
    answer(checkout / folder / CENTRING)

    source.write_bytes(clean)
    if then != "goes back":
        reword(checkout, "Second wording.", refresh=then == "rewords and refreshes")
    command(checkout, folder, "--update")
    kept = sources(checkout / folder / CENTRING)
    assert kept[0] == sources(source)[0] and BY_HAND in kept
    assert len(kept) == len(LESSONS["01"].cells)


def test_notes_that_a_checkouts_owner_made_in_the_source_stay_theirs(checkout):
    commit(checkout)
    reword(checkout, "My own title.")
    command(checkout, "--copy-only")
    git(checkout, "restore", "notebooks")
    reword(checkout, "The course's new title.", refresh=True)
    command(checkout, "--update")
    kept = sources(checkout / "pca-course" / CENTRING)
    assert (kept[0], kept[2]) == ("The course's new title.", "My own title.")


def test_notes_beside_answers_in_the_source_stay_in_any_copy(checkout, copy):
    clean = (checkout / "notebooks" / CENTRING).read_bytes()
    reword(checkout, "My own title.")
    answer(checkout / "notebooks" / COVARIANCE, "covariance", 'check("covariance", np.cov)')
    command(checkout, copy, "--copy-only")
    (checkout / "notebooks" / CENTRING).write_bytes(clean)
    reword(checkout, "The course's new title.", refresh=True)
    command(checkout, copy, "--update")
    assert "My own title." in sources(copy / CENTRING)
