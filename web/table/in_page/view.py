"""All that the page shows of a desk, for static/table/form.js to put in place."""

from dataclasses import replace
from typing import Any

from pcalesson.core.display import as_html
from pcalesson.core.plotting import component_name
from pcalesson.core.studies import words
from pcalesson.core.studies.choices import LOG_PLUS, SCALINGS, colour_choices, rotation_switch
from pcalesson.core.studies.figures import Display
from pcalesson.core.studies.study import MOST_COMPONENTS, Study
from pcalesson.locale import _, listed, sentences
from pcalesson.tables import Question, Table, settings
from pcalesson.tables.decisions import MOST_QUESTIONS, answer_buttons, further_questions
from pcalesson.tables.loading import Load, in_words
from pcalesson.tables.settings import translated

from .desk import Desk
from .figures import figures

type View = dict[str, Any]


def view(desk: Desk) -> View:
    load = desk.load
    questions = load.reading.questions
    name = load.file.path.rpartition("/")[2]
    shown: View = {
        "name": name,
        "title": _("pasted.") if load.file.is_pasted else _(t"{name}."),
        "problem": desk.problem,
        "isUnread": bool(load.problem),
        "questions": [_question(question) for question in questions[:MOST_QUESTIONS]],
        "further": further_questions(questions),
        "step": desk.history[-1].last_step,
        "outline": desk.model.outline() if desk.model else {"height": 0, "width": 0},
        "codes": settings.codes_as_text(load),
        "lists": _reading_lists(load),
    }
    if load.table is not None:
        shown["account"] = replace(load.table.account(), gives_advice=False).as_html()
        shown["lists"] |= _table_lists(desk, load.table)
    if desk.study:
        study, display = desk.result()
        shown["lists"] |= _result_lists(study, display)
        shown["result"] = _result(study, display)
    return shown


def _question(question: Question) -> View:
    place = [next(iter(question.rows), 0), next(iter(question.columns), 0)]
    return {
        "problem": question.problem,
        "answers": list(answer_buttons(question).items()),
        "place": place if any(place) else None,
    }


def _list(choices: dict[str, Any], value: Any) -> View:
    """A drop-down list."""
    return {"choices": list(choices.items()), "value": value}


def _reading_lists(load: Load) -> View:
    options = [option for option in settings.LISTS if settings.applies(option, load)]
    lists = {option: _list(*settings.choices_of(option, load)) for option in options}
    return lists | {
        "missing": _list(translated(settings.GAPS), load.options.get("missing", "rows"))
    }


def _table_lists(desk: Desk, table: Table) -> View:
    return {
        "standardize": _list(translated(SCALINGS), desk.wanted["standardize"]),
        "log_plus": _list(translated(LOG_PLUS), desk.wanted["log_plus"]),
        "group": _list(*colour_choices(table, desk.wanted["group"])),
    }


def _result_lists(study: Study, display: Display) -> View:
    lists = {"k": _list({str(k): k for k in range(1, study.rank + 1)}, display.k)}
    if study.rank > 1:
        offered = range(min(study.rank, MOST_COMPONENTS))
        components = {component_name(study.result, i): i for i in offered}
        across, up = display.pair
        lists |= {"across": _list(components, across), "up": _list(components, up)}
    return lists


def _result(study: Study, display: Display) -> View:
    rotation, can_rotate = rotation_switch(study, display.k)
    numbers = range(1, min(study.rank, MOST_COMPONENTS) + 1)
    return {
        "summary": sentences(*words.notes(study), _kept(study, display.k)),
        "flips": [number in study.flips for number in numbers],
        "rotation": {"words": rotation, "isPossible": can_rotate, "isOn": display.is_rotated},
        "figures": figures(study, display),
        "tooFew": words.too_few_components(study) if study.rank < 2 else "",
        **_report(study, display),
    }


def _kept(study: Study, k: int) -> str:
    total = study.result.explained_ratio[:k].sum()
    if k == 1:
        return _(t"PC1 holds {total:.1%} of the variance.")
    first = [component_name(study.result, i) for i in range(min(k, MOST_COMPONENTS))]
    names = listed([*first, "…"] if k > MOST_COMPONENTS else first)
    return _(t"The {k} kept components hold {total:.1%} of the variance: {names}.")


def _report(study: Study, display: Display) -> View:
    """A report that fails leaves the figures standing."""
    try:
        page = study.report(display.k, display.is_rotated).page()
    except ValueError as error:
        return {"report": as_html([in_words(error)])}
    return {"report": as_html([*page, *words.not_supplementary(study)])}
