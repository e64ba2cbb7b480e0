"""What the build works out for the pages: every fact in them comes from the engine."""

from lightsout.rules import RULES
from lightsout_web.content import levels, looks, starter


def page_context() -> dict[str, object]:
    """Names that every template can use."""
    return {"starter": starter.starter(), "tables": looks.TABLES, "lights": looks.LIGHTS}


def data_files() -> dict[str, object]:
    """What scripts fetch as `data/NAME.json`."""
    return {
        "levels": levels.chapters(),
        "rules": {name: rule.description for name, rule in RULES.items()},
    }
