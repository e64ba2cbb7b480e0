import pytest

from lightsout_web.comments import without_comments


def test_comments_and_indentation_go_and_line_numbers_stay():
    source = b'/**\n * A `tick.\n */\nif (a) {\n  // Why.\n  get("//b/*c*/", `d`); // e\n}\n'
    assert without_comments("a.js", source) == b'\n\n\nif (a) {\n\nget("//b/*c*/", `d`); // e\n}\n'
    assert without_comments("a.css", b"/* Why. */\na\n  b {}\n") == b"\na\nb {}\n"


@pytest.mark.parametrize(
    ("path", "source"),
    [
        ("a.js", b"const text = `one\n  // two\n`;"),
        ("a.js", b"const text = `one\n// two`;"),
        ("a.js", b'const text = "one\\\n  two";'),
        ("a.txt", b"  // text"),
        ("a.png", b"\x89PNG"),
    ],
)
def test_strings_that_span_lines_and_other_files_are_left_alone(path, source):
    assert without_comments(path, source) == source
