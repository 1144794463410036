"""`event:` in kit.yaml: the occasion that a kit is printed for."""

from dataclasses import dataclass

from kitgen.model.problems import KitError, Problem
from kitgen.model.records import Record
from kitgen.schema.kinds import PrintedText
from kitgen.schema.models import Model, as_plain, optional
from kitgen.sources.files import KitFiles


@dataclass(frozen=True, kw_only=True)
class Occasion(Model):
    short_form = "name"

    name: str = optional(PrintedText(trimmed=True), "The event's name, as printed.", "")
    date: str = optional(PrintedText(trimmed=True), "Its date, printed as it is typed.", "")
    logo: str = optional(PrintedText(trimmed=True), "A picture's file, from the kit's folder.", "")


def event_variables(
    occasion: Occasion | None, source: Record, files: KitFiles, problems: list[Problem]
) -> dict[str, str] | None:
    """`kit.event` in a template. A missing logo is reported here once, and not by each piece that shows it."""
    if occasion is None or occasion == Occasion():
        return None
    variables: dict[str, str] = as_plain(occasion)
    if occasion.logo:
        try:
            files.find(occasion.logo, source["event"].at("logo"), "image")
        except KitError as failure:
            problems += failure.problems
            variables["logo"] = ""
    return variables
