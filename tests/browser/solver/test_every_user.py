"""The solver screen by keyboard, by screen reader, on small screens and with large text."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from browser.app import button
from browser.player import cell
from browser.solver.helpers import (
    announced,
    expect_no_dialog,
    expect_title,
    set_terms,
    tap,
    tap_cells,
)

AXE = Path(__file__).parents[3] / "node_modules/axe-core/axe.min.js"


def tour(page):
    """Stops at each mode and sheet."""
    tap(page, "3×3", "Fill")
    yield "set up"
    for sheet in ["Rule and goal", "Other size", "Presets", "Share", "Paste"]:
        page.get_by_role("button", name=sheet).click()
        if sheet == "Paste":
            page.get_by_label("Board as text").fill("XO\nOX\n\nOO\nXO")
            button(page, "Swap on and off").wait_for()
        button(page, "Close").wait_for()
        yield sheet
        tap(page, "Close")
        expect_no_dialog(page)
    tap(page, "Solve")
    expect_title(page, "5 presses")
    yield "answer"
    tap(page, "Step by step")
    yield "steps"
    tap(page, "Set up", "5×5", "Clear")
    tap_cells(page, (1, 1))
    tap(page, "Solve")
    page.get_by_text("It works with").wait_for()
    yield "refusal"
    set_terms(page, "Teach it my game’s rule")
    tap(page, "A lettered row", "Button A")
    tap_cells(page, (1, 1))
    yield "teaching"


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_axe_finds_nothing(solver, scheme):
    solver.emulate_media(color_scheme=scheme)
    solver.evaluate(AXE.read_text(encoding="utf-8") + ";null")
    run = """axe.run({ preload: false, resultTypes: ["violations"] }).then(({ violations }) =>
      violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`))"""
    found = {stop: solver.evaluate(run) for stop in tour(solver)}
    assert not any(found.values()), found


@pytest.mark.parametrize(
    ("width", "height", "text"), [(320, 568, "100%"), (844, 390, "100%"), (390, 844, "200%")]
)
def test_nothing_spills_sideways_and_usual_text_needs_no_scrolling(solver, width, height, text):
    solver.set_viewport_size({"width": width, "height": height})
    solver.evaluate("(size) => { document.documentElement.style.fontSize = size; }", text)
    for stop in tour(solver):
        spill = solver.evaluate(
            """() => {
              const box = [...document.querySelectorAll("main, .dialog-body")].at(-1);
              const tall = box.matches("main") ? box.scrollHeight - box.clientHeight : 0;
              return { across: box.scrollWidth - box.clientWidth, down: tall };
            }"""
        )
        assert spill["across"] == 0, stop
        assert spill["down"] == 0 or text == "200%", stop


def test_the_keyboard_alone_is_enough_and_results_are_heard(solver):
    keys = solver.keyboard

    def tab_to(name, key="Tab"):
        for _ in range(30):
            keys.press(key)
            if button(solver, name).evaluate("(button) => button === document.activeElement"):
                return keys.press("Enter")
        pytest.fail(f"{key} never reaches {name}")

    for key in ["ArrowDown", "Enter", "ArrowRight", "Space", "ArrowLeft", "ArrowDown", "Enter"]:
        keys.press(key)
    expect(announced(solver)).to_have_text("Row 2, column 1, on.")
    tab_to("Solve")
    expect(announced(solver)).to_contain_text("1 press. Proven shortest. 4 solutions exist.")
    expect(button(solver, "Step by step")).to_be_focused()
    keys.press("Enter")
    expect(announced(solver)).to_have_text("Row 1, column 1. Press 1 of 1.")
    tab_to("Autoplay", "Shift+Tab")
    expect(announced(solver)).to_contain_text("0 lights on. Solved. In 1 press.")
    assert solver.evaluate("document.activeElement.matches('.controls :not([hidden])')")
    keys.press("r")
    tab_to("Play", "Shift+Tab")
    keys.press("h")
    expect(announced(solver)).to_contain_text("Hint: press Row 1, column 1.")
    expect(cell(solver, 1, 1)).to_be_focused()
    tab_to("Rule and goal Cross, all off", "Shift+Tab")
    tab_to("Teach it my game’s rule")
    expect(cell(solver, 1, 1)).to_be_focused()
    keys.press("Enter")
    keys.press("Enter")
    expect(announced(solver)).to_have_text("Row 1, column 1 changes. 1 light.")
    tab_to("Done")
    expect(button(solver, "Solve")).to_be_focused()
