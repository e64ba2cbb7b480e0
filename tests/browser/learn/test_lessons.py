import json

import pytest
from playwright.sync_api import expect

from browser.app import button
from browser.learn.learner import LESSONS, enter, finish_part, heard, onward, open_lesson
from browser.player import after_press, cell, go_to, hinted, press_all, read_board, win_card
from browser.storage.stored import export_backup, import_backup


def table_rows(page):
    page.get_by_role("heading", name="The chase table").wait_for()
    read = "(rows) => rows.map(({ dataset }) => [dataset.bottom, dataset.top])"
    return dict(page.locator("[data-bottom]").evaluate_all(read))


def chase(board, press=lambda row, column: None):
    for row in range(1, len(board.split("/"))):
        for column, light in enumerate(board.split("/")[row - 1], 1):
            if light == "1":
                press(row + 1, column)
                board = after_press(board, row + 1, column)
    return board


def columns_of(row):
    return [column for column, light in enumerate(row, 1) if light == "1"]


@pytest.mark.device(route="#/learn", viewport=(320, 568))
def test_every_lesson_can_be_finished_offline_on_a_small_phone(offline_page):
    page = offline_page
    page.get_by_role("link", name="Any order").click()
    endings = {}
    for key in LESSONS:
        page.wait_for_url(f"**lesson={key}")
        expect(page.get_by_role("img", name="Part 1 of")).to_be_visible()
        expect(onward(page)).to_be_hidden()
        while True:
            start, place = read_board(page), page.locator(".plate").bounding_box()
            finish_part(page)
            endings.setdefault(key, []).append((start, read_board(page)))
            assert page.locator(".plate").bounding_box() == place, "the board jumped"
            assert page.locator("main").evaluate("(m) => m.scrollHeight <= m.clientHeight"), key
            expect(onward(page)).to_be_focused()
            last = onward(page).inner_text() != "Continue"
            enter(onward(page))
            if last:
                break
            expect(page.locator(".cell:focus")).to_have_count(1)
    expect(page.get_by_text("7 of 7 lessons finished")).to_be_visible()
    assert all("1" not in endings[key][-1][1] for key in LESSONS[:6])
    assert all(start == end for start, end in [endings["cancel"][0], *endings["quiet"]])
    first, _, twin = (chase(start) for start, _ in endings["top-row"])
    assert first == twin


def test_a_wrong_tap_is_explained_and_can_be_taken_back(stalled_page):
    page = stalled_page
    open_lesson(page, "chase")
    start = read_board(page)
    cell(page, 5, 5).click()
    assert read_board(page) == after_press(start, 5, 5)
    expect(heard(page)).to_contain_text("No harm done")
    expect(hinted(page)).to_have_accessible_name("Row 5, column 5, on, hint")
    hinted(page).click()
    expect(hinted(page)).to_have_count(start.split("/")[0].count("1"))
    hinted(page).first.click()
    button(page, "Start again").click()
    assert read_board(page) == start


def test_the_framed_count_stays_odd_and_only_right_answers_pass(stalled_page):
    page = stalled_page
    open_lesson(page, "unsolvable")
    for place in [(1, 1), (2, 2), (3, 4), (4, 1), (5, 3)]:
        press_all(page, [place])
        assert page.locator('[data-note] [data-state="1"]').count() % 2 == 1
    for wrong, right in [("No", "Yes"), ("Yes", "No")]:
        onward(page).click()
        chase(read_board(page), lambda *place: enter(cell(page, *place)))
        button(page, wrong).click()
        expect(heard(page)).to_contain_text("Have another look")
        expect(onward(page)).to_be_hidden()
        button(page, right).click()
    expect(heard(page)).to_contain_text("in 4 solvable on 5×5, and 1 in 16 on 4×4. 3×3, 6×6, 7×7")


def test_finished_lessons_last_and_merge_with_a_backup(stalled_page):
    page = stalled_page
    open_lesson(page, "cancel")
    for _ in range(2):
        finish_part(page)
        onward(page).click()
    page.goto(page.url.split("?")[0] + "?lesson=no-such-lesson")
    page.reload()
    expect(page.get_by_text("1 of 7 lessons finished")).to_be_visible()
    backup = json.loads(export_backup(page))
    assert backup["saves"]["lessons"] == ["cancel"]
    backup["saves"]["lessons"] = ["order", "quiet"]
    import_backup(page, json.dumps(backup))
    expect(page.get_by_text("3 of 7 lessons finished")).to_be_attached()


def test_a_hard_board_is_cleared_offline_by_the_rendered_table_alone(offline_page):
    page = offline_page
    go_to(page, "Learn")
    table = table_rows(page)
    assert len(table) == 7
    go_to(page, "Play")
    button(page, "Hard").click()
    while "1" not in chase(read_board(page)):
        button(page, "New game").click()

    def press(*place):
        enter(cell(page, *place))

    bottom = chase(read_board(page), press).split("/")[-1]
    for column in columns_of(table[bottom]):
        press(1, column)
    chase(read_board(page), press)
    expect(win_card(page)).to_be_visible()


def test_every_rendered_row_works_and_a_bottom_row_can_be_looked_up(stalled_page):
    page = stalled_page
    button(page, "How to play").click()
    page.get_by_role("link", name="Learn to solve any board").click()
    table_rows(page)
    drawn = "(lamps) => lamps.map((lamp) => lamp.dataset.state).join('')"
    for size, count in {3: 7, 4: 0, 5: 7, 6: 6, 7: 7, 8: 8}.items():
        button(page, f"{size}×{size}").click()
        table = table_rows(page)
        assert len(table) == count
        lamps = page.locator("[data-bottom] .lamp").evaluate_all(drawn)
        assert lamps == "".join(bottom + top for bottom, top in table.items())
        for bottom, top in table.items():
            board = "/".join(["0" * size] * (size - 1) + [bottom])
            for column in columns_of(top):
                board = after_press(board, 1, column)
            assert "1" not in chase(board)

    answer = page.locator(".look-up-answer")
    for size, lights, words, rows_used in [
        (8, [2, 5], "Press top lights 1, 2 and 6,", 2),
        (5, [3, 4, 5], "Press top light 4,", 1),
        (5, [1], "can’t be solved", 0),
        (4, [2], "can’t be solved", 0),
    ]:
        button(page, f"{size}×{size}").click()
        for light in lights:
            enter(button(page, f"Bottom light {light}"))
        expect(answer).to_contain_text(words)
        expect(page.locator("[data-bottom][aria-current]")).to_have_count(rows_used)
