"""The languages that the coach speaks: one folder of Fluent files for each."""

from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from fluent.runtime import FluentLocalization

ENGLISH = "en"
LOCALES = Path(__file__).parents[2] / "locales"


@cache
def languages() -> dict[str, str]:
    """Each language's tag, under the same in lower case."""
    tags = sorted({file.parent.name for file in LOCALES.glob("*/*.ftl")})
    return {tag.lower(): tag for tag in tags}


def find_language(tag: str) -> str:
    """The language for a tag such as `de-AT`, by dropping parts from its end, or else English."""
    # Language, script and region are all that can tell two folders apart.
    parts = tag.lower().replace("_", "-").split("-")[:3]
    if parts[0] == "zh":
        # As in the client, a reader of Traditional Chinese gets Simplified rather than English.
        parts = ["zh", "hans"]
    while parts:
        if found := languages().get("-".join(parts)):
            return found
        parts.pop()
    return ENGLISH


@cache
def catalogue(language: str) -> "FluentLocalization":
    """A message that the language lacks comes in English."""
    # Imported late: it is slow to load, and odds and reviews need no words.
    from fluent.runtime import FluentLocalization, FluentResourceLoader

    files = sorted(file.name for file in (LOCALES / ENGLISH).glob("*.ftl"))
    loader = FluentResourceLoader(str(LOCALES / "{locale}"))
    return FluentLocalization([language, ENGLISH], files, loader, use_isolating=False)
