"""What makes the page behave as an installed app: Install, Back, and a word to old browsers."""

import pytest
from playwright.sync_api import expect

from browser import app

pytestmark = pytest.mark.device(service_workers="block")


@pytest.fixture(autouse=True)
def no_python(server):
    server.fault("stall", "runtime-*")


def open_app(page, server):
    page.goto(server.url)
    app.expect_offline(page, "failed")  # The scripts have run.


def test_install_is_offered_only_while_the_browser_offers_it(page, server):
    open_app(page, server)
    expect(app.button(page, "Install")).to_be_hidden()
    page.evaluate(
        """() => {
          const prompt = async () => { window.prompted = true; };
          dispatchEvent(Object.assign(new Event("beforeinstallprompt"), { prompt }));
        }"""
    )
    app.button(page, "Install").click()
    app.wait_until(page, "window.prompted")
    expect(app.button(page, "Install")).to_be_hidden()


@pytest.mark.device(has_touch=True)
def test_ios_gets_instructions(page, server):
    page.add_init_script("navigator.standalone = false")
    open_app(page, server)
    app.button(page, "Install").click()
    expect(page.get_by_role("dialog")).to_contain_text("Add to Home Screen")


def test_back_closes_a_dialog_and_moves_add_no_history(page, server):
    open_app(page, server)
    entries = page.evaluate("history.length")
    for _ in range(2):
        app.cells(page).first.click()
    app.button(page, "Undo").click()
    assert page.evaluate("history.length") == entries
    app.button(page, "Settings").click()
    expect(page.get_by_role("dialog")).to_be_visible()
    page.go_back()
    expect(page.get_by_role("dialog")).to_have_count(0)
    app.expect_moves(page, 1)


def test_an_old_browser_gets_an_explanation(page, server):
    page.add_init_script("CSS.supports = () => false")
    page.goto(server.url)
    expect(page.get_by_text("too old")).to_be_visible()
