import json

from playwright.sync_api import expect

from browser.app import button, expect_moves, wait_until
from browser.player import cell, expect_totals, figure, go_to, press_all, read_board, win_unaided
from browser.storage.stored import export_backup, import_backup, rows, saves


def contents(backup):
    """All but the clocks, which run on."""
    file = json.loads(backup)
    return file["rows"], {k: v for k, v in file["saves"].items() if not k.startswith("clock:")}


def test_two_devices_merge_to_their_union_and_twice_changes_nothing(
    stalled_page, new_context, server
):
    phone, desk = stalled_page, new_context(service_workers="block").new_page()
    desk.goto(server.url)
    win_unaided(phone)
    button(phone, "6×6").click()
    cell(phone, 2, 2).click()
    board = read_board(phone)
    go_to(phone, "Shop")
    button(phone, "Bulbs").click()
    go_to(desk, "Levels")
    go_to(desk, "Play level 1")
    win_unaided(desk)
    from_phone, from_desk = export_backup(phone), export_backup(desk)

    assert "2 games added" in import_backup(desk, from_phone)
    assert "1 game added" in import_backup(phone, from_desk)
    merged = contents(export_backup(desk))
    assert "no new games" in import_backup(desk, from_phone)
    assert contents(export_backup(desk)) == merged
    assert rows(desk) == rows(phone)
    for page in (phone, desk):
        expect(page.locator("html")).to_have_attribute("data-lights", "bulbs")
        expect_totals(page, played=3, won=2, stars=6)
        go_to(page, "Play")
        expect_moves(page, 1)
        assert read_board(page) == board

    # The old file still holds that game as unfinished, which must not undo its win.
    win_unaided(desk)
    button(desk, "Next board").click()
    import_backup(desk, from_phone)
    expect_moves(desk, 0)
    expect_totals(desk, played=3, won=3)


def test_an_old_backup_takes_nothing_away(stalled_page, new_context, server):
    page, other = stalled_page, new_context(service_workers="block").new_page()
    unplayed = export_backup(page)
    press_all(page, [(1, 3), (2, 4)])
    begun = export_backup(page)
    button(page, "Restart").click()
    button(page, "Hint").click()
    import_backup(page, begun)
    expect_moves(page, 0)
    time = figure(page, "time").inner_text()
    expect(figure(page, "time")).not_to_have_text(time)
    win_unaided(page)
    button(page, "Next board").click()
    import_backup(page, unplayed)
    win_unaided(page)
    expect_totals(page, played=2, won=2, stars=4)

    # A board that neither device had begun makes a game on each.
    other.goto(server.url)
    button(other, "4×4").click()
    import_backup(page, export_backup(other))
    go_to(page, "Play")
    assert read_board(page) == read_board(other)
    for device in (page, other):
        win_unaided(device)
    import_backup(page, export_backup(other))
    expect_totals(page, played=4, won=4)


def test_export_owns_up_to_a_record_that_it_could_not_read(stalled_page):
    page = stalled_page
    win_unaided(page)
    wait_until(page, lambda: not any(key.startswith("outbox:") for key in saves(page)))
    page.add_init_script(
        """const { getAll } = IDBObjectStore.prototype;
        IDBObjectStore.prototype.getAll = function (...args) {
          if (!window.mended) throw new DOMException("Connection lost", "UnknownError");
          return getAll.apply(this, args);
        };"""
    )
    page.reload()
    button(page, "Settings").click()
    button(page, "Export").click()
    expect(page.locator(".data-report")).to_contain_text("missing from the file")
    button(page, "Close").click()
    page.evaluate("window.mended = true")
    assert len(json.loads(export_backup(page))["rows"]) == 1


def test_a_bad_file_is_named_as_such_and_changes_nothing(stalled_page):
    page = stalled_page
    win_unaided(page)
    good = export_backup(page)
    news = json.loads(good)
    news["rows"].append(news["rows"][0] | {"id": "another"})
    news["saves"]["settings"] = {"table": "paper"}
    slot = news["saves"]["game:free-5"]
    cheat = slot | {"game": slot["game"] | {"moves": [99]}}
    before = saves(page), rows(page)
    for content, cause in [
        (good[:-20], "cut short or damaged"),
        (b"\x89PNG\r\n\x1a\n\xff", "not a Lights Out backup"),
        ("", "not a Lights Out backup"),
        ('{"format": "other-game", "v": 1}', "not a Lights Out backup"),
        (json.dumps(news | {"v": 2}), "newer version"),
        (json.dumps(news | {"rows": [*news["rows"], {"id": "x"}]}), "record of games"),
        (json.dumps(news | {"saves": news["saves"] | {"game:free-4": cheat}}), "game:free-4"),
        (json.dumps(news | {"saves": {"<b>bold</b>": 1}}), "<b>bold</b>"),
    ]:
        said = import_backup(page, content)
        assert cause in said
        assert "Nothing was changed" in said
        assert (saves(page), rows(page)) == before
    as_notepad_saves_it = json.dumps(news, indent=2).replace("\n", "\r\n").encode("utf-8-sig")
    assert "1 game added" in import_backup(page, as_notepad_saves_it)


def test_reset_asks_first_and_spares_other_sites_on_the_origin(stalled_page):
    page = stalled_page
    page.evaluate("localStorage.setItem('their-key', 'their value')")
    win_unaided(page)
    for answer, won in [("Keep my data", 1), ("Erase everything", 0)]:
        button(page, "Settings").click()
        button(page, "Reset").click()
        button(page, answer).click()
        if not won:
            expect(page.get_by_text("Everything is erased")).to_be_visible()
        button(page, "Close").click()
        expect_totals(page, played=won, won=won)
    page.reload()
    go_to(page, "Play")
    expect_moves(page, 0)
    assert rows(page) == []
    assert page.evaluate("localStorage.getItem('their-key')") == "their value"


def test_persistent_storage_is_asked_for_after_a_win(stalled_page):
    page = stalled_page
    page.evaluate("() => { navigator.storage.persist = async () => { window.asked = true; }; }")
    cell(page, 1, 3).click()
    assert not page.evaluate("window.asked")
    win_unaided(page)
    assert page.evaluate("window.asked")
