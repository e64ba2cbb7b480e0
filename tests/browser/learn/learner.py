"""What the tests of lessons and the coach do alike."""

from playwright.sync_api import expect

from browser.app import button
from browser.player import hinted, win_card

LESSONS = ["order", "cancel", "chase", "last-row", "top-row", "quiet", "unsolvable"]
ALL_LIT = "#/play?board=" + "/".join(["11111"] * 5)


def heard(page):
    return page.locator("body > .announcer")


def open_lesson(page, key):
    page.evaluate("(key) => { location.hash = '#/learn?lesson=' + key; }", key)
    page.locator(".lesson").wait_for()


def enter(control):
    """By keyboard, which is also much quicker to drive than the mouse."""
    control.press("Enter")


def onward(page):
    return page.locator('.lesson [data-action="next"]')


def finish_part(page):
    """Follows the hints. Where there are none, it taps the middle or tries each answer."""
    for _ in range(60):
        if onward(page).is_visible():
            return
        if hinted(page).count():
            enter(hinted(page).first)
        elif button(page, "Hint").is_visible():
            enter(button(page, "Hint"))
        elif button(page, "Yes").is_visible():
            enter(button(page, "Yes"))
            if not onward(page).is_visible():
                enter(button(page, "No"))
        else:
            enter(page.locator(".cell").nth(12))
    raise AssertionError("the lesson leads nowhere")


def follow_guide(page):
    """Returns how many presses it took."""
    for presses in range(100):
        hinted(page).or_(win_card(page)).wait_for()
        if win_card(page).is_visible():
            return presses
        enter(hinted(page))
    raise AssertionError("the guide leads nowhere")


def start_guide(page):
    button(page, "Guide me").click()
    expect(hinted(page)).to_have_count(1)
    return page.get_by_role("region", name="Guide")
