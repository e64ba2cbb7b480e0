"""Checks that apply to any screen or dialog as it stands."""

from pathlib import Path

AXE = Path(__file__).parents[2] / "node_modules/axe-core/axe.min.js"


def axe_violations(page):
    """What axe-core finds, in the light and the dark scheme."""
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE.read_text(encoding="utf-8") + ";null")
    found = []
    for scheme in ("dark", "light"):
        page.emulate_media(color_scheme=scheme)
        found += page.evaluate(
            """async (scheme) => {
              const { violations } = await axe.run({ preload: false, resultTypes: ["violations"] });
              return violations.map(({ id, nodes }) => `${scheme}, ${id}: ${nodes[0].html}`);
            }""",
            scheme,
        )
    return found


def spills(page, width, height, text="100%"):
    """The parts that are too wide for their box, and "height" if a stage has to scroll.

    With enlarged text, scrolling down is allowed.
    """
    page.set_viewport_size({"width": width, "height": height})
    return page.evaluate(
        """(text) => {
          document.documentElement.style.fontSize = text;
          const parts = "html, main, .dialog-body, .control, .card, .win, .guide";
          const names = [...document.querySelectorAll(parts)]
            .filter((part) => part.scrollWidth > part.clientWidth + 1)
            .map((part) => `${part.className || part.tagName}: ${part.innerText.slice(0, 20)}`);
          const main = document.querySelector("main");
          const card = document.querySelector(".win:not([hidden])")?.getBoundingClientRect();
          const tall = main.scrollHeight > main.clientHeight
            || card?.top < main.getBoundingClientRect().top;
          if (tall && text === "100%" && main.querySelector(".stage")) names.push("height");
          document.documentElement.style.fontSize = "";
          return names;
        }""",
        text,
    )
