"""The mistakes whose ids hold a name or a number, and the words for any id that was saved.

An id is an English sentence in every language, so that a class of mixed languages is one class.
"""

import re
from collections.abc import Callable
from inspect import signature
from string.templatelib import Template

from ..locale import Message, _

AND = " and "  # between the names in an id


def no_letter(letters: str) -> Template:
    return t"Answer with one letter in quotes: {letters}."


def unreadable_list(count: object) -> Template:
    return t"I could not read that as numbers. Give a list of {count} numbers."


def unreadable_rows(rows: object, count: object) -> Template:
    return (
        t"I could not read that as numbers. "
        t"Give a list of {rows} rows with {count} numbers in each."
    )


def not_the_list(count: object) -> Template:
    return t"The answer should be a list of {count} numbers."


def not_the_rows(rows: object, count: object) -> Template:
    return t"The answer should be a list of {rows} rows with {count} numbers in each."


def stopped(error: str) -> Template:
    return t"The function stopped with {error}."


def uses_leftovers(joined: str) -> Template:
    names = _all_of(joined.split(AND))
    return (
        t"Your function uses {names} from another cell, so that part "
        t"does not change with the input. Work it out inside the function."
    )


def too_few_results(count: object) -> Template:
    return t"Your function should return {count} things, with a comma between."


def no_percentage(number: object, percent: str) -> Template:
    return (
        t"The axis of PC{number} should give its proportion of variance in percent, "
        t"which is {percent}."
    )


def unused(step: str) -> Template:
    return t"The result is right, but my_{step} takes no part in it. Chain your own functions."


def in_a_helper(step: str, fault: str) -> Template:
    return t"Look at my_{step} first. {fault}"


def in_the_chain(step: str, fault: str) -> Template:
    return t"The chain's result is right, but my_{step} is not. {fault}"


AROUND_ANOTHER = in_a_helper, in_the_chain
WITH_VALUES: tuple[Callable[..., Template], ...] = (
    no_letter,
    unreadable_rows,
    unreadable_list,
    not_the_rows,
    not_the_list,
    stopped,
    uses_leftovers,
    too_few_results,
    no_percentage,
    unused,
)


def in_words(mistake: str) -> str:
    """A mistake's id in the current language. A sentence of a teacher's own stays as it is."""
    for around in AROUND_ANOTHER:
        if values := _values_in(mistake, around):
            step, fault = values
            return _(around(step, in_words(fault)))
    for message in WITH_VALUES:
        if values := _values_in(mistake, message):
            return _(message(*values))
    return _(mistake)


def _values_in(mistake: str, message: Callable[..., Template]) -> tuple[str, ...]:
    """The values with which `message` gives this id. There are none if it never does."""
    blank = message(*signature(message).parameters)
    found = re.fullmatch("(.+?)".join(map(re.escape, blank.strings)), mistake, re.DOTALL)
    return found.groups() if found else ()


def _all_of(names: list[str]) -> Message:
    *others, last = names
    if not others:
        return last
    first = _all_of(others)
    return t"{first} and {last}"
