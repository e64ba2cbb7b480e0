"""Reaching into the browser's storage from outside the app, and its backup dialog."""

import json

from playwright.sync_api import expect

from browser.app import button

_WITH_TABLE = """async ([mode, argument]) => {
  const opening = indexedDB.open(`${document.documentElement.dataset.storage}record`);
  opening.onupgradeneeded = () => opening.result.createObjectStore("games", { keyPath: "id" });
  await new Promise((resolve) => { opening.onsuccess = resolve; });
  const transaction = opening.result.transaction("games", mode);
  const table = transaction.objectStore("games");
  const request = (%s)(table, argument);
  await new Promise((resolve) => { transaction.oncomplete = resolve; });
  opening.result.close();
  return request?.result;
}"""


def saves(page):
    """The app's keys in localStorage, without their prefix."""
    prefix = page.locator("html").get_attribute("data-storage")
    stored = page.evaluate("({ ...localStorage })")
    return {k.removeprefix(prefix): text for k, text in stored.items() if k.startswith(prefix)}


def put_saves(page, texts):
    page.evaluate(
        """(texts) => Object.entries(texts).forEach(([key, text]) =>
          localStorage.setItem(document.documentElement.dataset.storage + key, text))""",
        texts,
    )


def rows(page):
    return page.evaluate(_WITH_TABLE % "(table) => table.getAll()", ["readonly", None])


def put_rows(page, new_rows):
    put = "(table, text) => JSON.parse(text).forEach((row) => table.put(row))"
    page.evaluate(_WITH_TABLE % put, ["readwrite", json.dumps(new_rows)])


def export_backup(page):
    button(page, "Settings").click()
    with page.expect_download() as download:
        button(page, "Export").click()
    button(page, "Close").click()
    return download.value.path().read_text(encoding="utf-8")


def import_backup(page, content):
    """Returns what the app said of the file."""
    button(page, "Settings").click()
    with page.expect_file_chooser() as chooser:
        button(page, "Import").click()
    body = content if isinstance(content, bytes) else content.encode()
    chooser.value.set_files({"name": "b.json", "mimeType": "application/json", "buffer": body})
    report = page.locator(".data-report")
    expect(report).to_contain_text(".")
    said = report.inner_text()
    button(page, "Close").click()
    return said
