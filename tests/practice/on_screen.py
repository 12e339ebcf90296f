"""A practice card in a browser, whichever its host."""

import numpy as np
from playwright.sync_api import expect

from pcalesson import practice

PATIENCE = 90_000  # milliseconds; Python may have to start first


def shown_card(page):
    card = page.locator(".pca-card")
    expect(card.locator(".pca-card-title")).to_be_visible(timeout=PATIENCE)
    return card


def problem_on(card):
    return practice.problem(card.get_attribute("data-topic"), int(card.get_attribute("data-seed")))


def press_for_another(card, button):
    seed = card.get_attribute("data-seed")
    card.get_by_role("button", name=button).click()
    expect(card).not_to_have_attribute("data-seed", seed)


def type_answer(card, answer):
    """With the keyboard alone, whose digits would be commands to Jupyter."""
    card.locator("[type=text]").first.focus()
    card.page.keyboard.type(str(np.ravel(answer)[0]))
    for number in np.ravel(answer)[1:]:
        card.page.keyboard.press("Tab")
        card.page.keyboard.type(str(number))
    card.page.keyboard.press("Enter")
    return card.locator(".pca-card-verdict")
