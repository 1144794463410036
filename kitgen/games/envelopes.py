"""An envelope as a game asks for it: what it is called, and what its label says besides the tick list."""

from typing import NamedTuple

from kitgen.games.wording import Data, Words
from kitgen.model.piece import Envelope

KIT_ENVELOPE = "kit"
"""Holds whatever is given no other envelope."""


class PlannedEnvelope(NamedTuple):
    envelope: Envelope
    about: str
    icon: str
    table: Data | None = None
    """The table of players that it is for, whose color its label takes."""

    def label_data(self) -> Data:
        envelope = self.envelope
        names = {"id": envelope.id, "name": envelope.name, "code": envelope.code}
        return {**names, "about": self.about, "icon": self.icon, "table": self.table}


def worded_envelopes(words: Words) -> dict[str, PlannedEnvelope]:
    """Each envelope that has a name and a code under `envelopes` in the wording, by its id."""
    envelopes = {}
    for key, entry in words["envelopes"].items():
        if isinstance(entry, dict) and "code" in entry:
            envelope = Envelope(key.replace("_", "-"), entry["name"], entry["code"])
            envelopes[envelope.id] = PlannedEnvelope(envelope, entry["about"], entry["icon"])
    return envelopes
