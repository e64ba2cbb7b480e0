"""Each screen of Learn and the coach, under axe and on the smallest displays."""

from pathlib import Path

import pytest

from browser.app import button
from browser.learn.learner import enter, finish_part, follow_guide, open_lesson, start_guide
from browser.player import cell, go_to, hinted

AXE = Path(__file__).parents[3] / "node_modules/axe-core/axe.min.js"
DISPLAYS = [(320, 568, 100), (568, 320, 100), (667, 375, 100), (390, 844, 200)]
VIOLATIONS = """axe.run({ preload: false, resultTypes: ["violations"] }).then(({ violations }) =>
  violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`))"""
SPILLS = """(mayScroll) => {
  const main = document.querySelector("main");
  const wide = [...document.querySelectorAll("main, .dialog-body, .control, .card, .win, .guide")]
    .filter((part) => part.scrollWidth > part.clientWidth + 1);
  const tall = [main, ...document.querySelectorAll(".win")]
    .some((part) => part.scrollHeight > part.clientHeight);
  const names = wide.map((part) => part.className || part.tagName);
  const tops = [...document.querySelectorAll(".control")].map((control) => control.offsetTop);
  if (new Set(tops).size > 1 && !mayScroll) names.push("controls wrap");
  return tall && !mayScroll ? [...names, "height"] : names;
}"""


def tour(page):
    start_guide(page)
    cell(page, 1, 2).click()
    hinted(page).wait_for()
    while not page.get_by_role("heading", name="Look it up").is_visible():
        enter(hinted(page))
    yield "guide"
    follow_guide(page)
    yield "win"
    button(page, "Review").click()
    button(page, "Move 1").click()
    yield "review"
    button(page, "Close").click()
    page.get_by_role("dialog").wait_for(state="detached")
    go_to(page, "Learn")
    button(page, "8×8").click()
    button(page, "Bottom light 2").click()
    page.get_by_text("Why are some impossible?").click()
    yield "learn"
    open_lesson(page, "last-row")
    yield "lesson"
    finish_part(page)
    yield "praise"


@pytest.mark.device(reduced_motion="reduce")
def test_axe_finds_nothing_and_everything_fits(offline_page):
    page = offline_page
    page.evaluate(AXE.read_text(encoding="utf-8") + ";null")
    found = {}
    for stop in tour(page):
        for scheme in ["light", "dark"]:
            page.emulate_media(color_scheme=scheme)
            found[stop, scheme] = page.evaluate(VIOLATIONS)
        for width, height, text in DISPLAYS:
            page.set_viewport_size({"width": width, "height": height})
            page.evaluate(f"document.documentElement.style.fontSize = '{text}%'")
            found[stop, width] = page.evaluate(SPILLS, text > 100 or stop == "learn")
        page.evaluate("document.documentElement.style.fontSize = ''")
    assert not {where: faults for where, faults in found.items() if faults}
