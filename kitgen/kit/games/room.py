"""The crisis game set out in a room: what its cards call one another, and which envelope holds what."""

import zlib
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from kitgen.games.crisis.game import CrisisGame
from kitgen.games.crisis.items import Effect, When
from kitgen.games.crisis.seating import Seating
from kitgen.kit.envelopes import named_envelope
from kitgen.kit.games.terms import Data, Words, letter_codes, plain_name
from kitgen.kit.kit_file import RESERVED
from kitgen.model.piece import Envelope
from kitgen.model.wording import fill
from kitgen.schema.models import as_plain
from kitgen.sources.names import folded, is_device, slug

_NOT_FOR_TABLES = (*RESERVED, "kit", "greeter", "lead-gm", "locked", "story")


def _unknown(identifier: str) -> Data:
    """Stands in for a dangling reference, which has been reported, so that the card can still be laid out."""
    return {"id": identifier, "name": plain_name(identifier), "code": "?", "number": 0, "icon": ""}


@dataclass(frozen=True)
class Room:
    game: CrisisGame
    seating: Seating
    rules: Data
    """`kit.rules.crisis`."""
    theme: Mapping[str, Any]
    words: Words

    @cached_property
    def tables(self) -> dict[str, Data]:
        return {table["id"]: table for table in self.rules["tables"]}

    @cached_property
    def skills(self) -> list[int]:
        """Each Skill Trait that a role has."""
        return sorted({role.skill for role in self.game.roles if role.copies})

    @cached_property
    def event_names(self) -> dict[str, str]:
        return {event.id: event.name for event in self.game.events}

    @cached_property
    def table_envelopes(self) -> dict[str, Envelope]:
        envelopes = {}
        taken = set(_NOT_FOR_TABLES)
        for identifier, table in self.tables.items():
            own = identifier
            while folded(own) in taken or is_device(own):
                own = f"table-{own}"
            taken.add(folded(own))
            envelopes[identifier] = Envelope(own, table["name"], table["code"])
        return envelopes

    def envelope(self, name: str) -> Envelope:
        return named_envelope(name, self.words)

    def map_envelope(self, map_id: str) -> Envelope:
        """A table keeps its own map, and the lead GM a shared one."""
        tables = self.map(map_id)["tables"]
        return self.table_envelopes[tables[0]["id"]] if len(tables) == 1 else self.envelope("lead-gm")

    @cached_property
    def _maps(self) -> dict[str, Data]:
        """A table's first own map has the table's letter; the other maps take the letters that follow."""
        unused = {table["code"] for table in self.tables.values()}
        further = (code for code in letter_codes(self.words) if all(code != t["code"] for t in self.tables.values()))
        maps = {}
        for each in self.game.maps:
            tables = [self.tables[table] for table in dict.fromkeys(each.tables) if table in self.tables]
            code = tables[0]["code"] if len(tables) == 1 and tables[0]["code"] in unused else next(further)
            unused.discard(code)
            maps[each.id] = {
                "id": each.id,
                "name": each.name,
                "code": code,
                "tables": tables,
                "shared": len(tables) > 1,
            }
        return maps

    def map(self, identifier: str) -> Data:
        return self._maps.get(identifier) or {**_unknown(identifier), "tables": [], "shared": False}

    @cached_property
    def _locations(self) -> dict[str, Data]:
        return {
            place.id: {"id": place.id, "name": place.name, "number": number, "icon": place.icon}
            for each in self.game.maps
            for number, place in enumerate(each.locations, 1)
        }

    def whereabouts(self, location: str) -> Data:
        """The `location` and `map` of a crisis."""
        on = self.game.map_at.get(location)
        return {"location": self._locations.get(location) or _unknown(location), "map": self.map(on.id if on else "")}

    @cached_property
    def _crises(self) -> dict[str, Data]:
        return {
            each.id: {"id": each.id, "name": each.name, **self.whereabouts(each.location)} for each in self.game.crises
        }

    def crisis(self, identifier: str) -> Data:
        return self._crises.get(identifier) or {**_unknown(identifier), **self.whereabouts("")}

    def mode(self, identifier: str) -> Data:
        known = (mode for mode in self.rules["communication"] if mode["id"] == identifier)
        return next(known, {**_unknown(identifier), "tn": 1, "difficulty": "", "text": ""})

    def crisis_type(self, typed: str) -> Data:
        """A type that the theme does not list takes its color by its name, so that no other card can change it."""
        identifier = slug(typed) or typed
        listed: Data = next(
            (look for name, look in self.theme["types"].items() if (slug(name) or name) == identifier), {}
        )
        palette = self.theme["palette"]
        return {
            "id": identifier,
            "name": listed.get("name") or self.words["terms"]["types"].get(identifier) or typed[:1].upper() + typed[1:],
            "color": listed.get("color") or palette[zlib.crc32(identifier.encode(errors="replace")) % len(palette)],
            "icon": listed.get("icon") or self.words["terms"]["icons"]["crisis"],
        }

    def effect(self, effect: Effect) -> Data:
        crisis = self.crisis(effect.add_crisis) if effect.add_crisis else None
        mode = self.mode(effect.open) if effect.open else None
        values = {
            "add_crisis": crisis
            and {"name": crisis["name"], "map": crisis["map"]["code"], "location": crisis["location"]["name"]},
            "stress": effect.stress and {"n": effect.stress},
            "complication": effect.complication and {"n": effect.complication},
            "unlock": effect.unlock and {"n": effect.unlock},
            "open": mode and {"name": mode["name"], "tn": mode["tn"]},
        }
        terms = self.words["terms"]
        changes = [
            {"kind": kind, "icon": terms["icons"][kind], "text": fill(terms["effects"][kind], **blanks)}
            for kind, blanks in values.items()
            if blanks
        ]
        return {**as_plain(effect), "add_crisis": crisis, "open": mode, "changes": changes}

    def condition(self, when: When) -> Data:
        crisis = self.crisis(when.crisis) if when.crisis else None
        terms = self.words["terms"]
        conditions = [
            fill(terms["conditions"][kind], n=value, name=crisis["name"] if crisis else "")
            for kind, value in as_plain(when).items()
            if value
        ]
        return {**as_plain(when), "crisis": crisis, "conditions": conditions, "text": terms["either"].join(conditions)}
