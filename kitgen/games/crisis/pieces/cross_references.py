"""What one piece says of another thing in the game: a table, a map, a crisis, a mode, an effect or a condition."""

import zlib
from collections.abc import Mapping
from typing import Any

from kitgen.games.crisis.game import CrisisGame
from kitgen.games.crisis.items import Effect, When, type_id
from kitgen.games.crisis.pieces.rules import letter_codes
from kitgen.games.wording import Data, Words, plain_name
from kitgen.model.spans import made_from
from kitgen.model.wording import fill
from kitgen.schema.models import as_plain


def _unknown(identifier: str) -> Data:
    """Stands in for a dangling reference, which has been reported, so that the card can still be laid out."""
    return {"id": identifier, "name": plain_name(identifier), "code": "?", "number": 0, "icon": ""}


class CrossReferences:
    """Turns an id into the data that a layout shows for it."""

    def __init__(self, game: CrisisGame, rules: Data, theme: Mapping[str, Any], words: Words) -> None:
        self._game = game
        self._theme = theme
        self._terms = words["terms"]
        self.tables: dict[str, Data] = {table["id"]: table for table in rules["tables"]}
        self._modes = {mode["id"]: mode for mode in reversed(rules["communication"])}
        self._maps = self._lettered_maps(words)
        self._locations = {
            location.id: {"id": location.id, "name": location.name, "number": number, "icon": location.icon}
            for each in game.maps
            for number, location in enumerate(each.locations, 1)
        }
        self._crises = {crisis.id: crisis for crisis in game.crises}
        self._event_names = {event.id: event.name for event in game.events}

    def _lettered_maps(self, words: Words) -> dict[str, Data]:
        """A table's first own map has the table's letter; the other maps take the letters that follow."""
        table_codes = {table["code"] for table in self.tables.values()}
        unused_table_codes = set(table_codes)
        further_codes = (code for code in letter_codes(words) if code not in table_codes)
        maps = {}
        for each in self._game.maps:
            tables = [self.tables[table] for table in dict.fromkeys(each.tables) if table in self.tables]
            if len(tables) == 1 and tables[0]["code"] in unused_table_codes:
                code = tables[0]["code"]
                unused_table_codes.remove(code)
            else:
                code = next(further_codes)
            shared = len(tables) > 1
            maps[each.id] = {"id": each.id, "name": each.name, "code": code, "tables": tables, "shared": shared}
        return maps

    def map(self, identifier: str) -> Data:
        return self._maps.get(identifier) or {**_unknown(identifier), "tables": [], "shared": False}

    def location_and_map(self, location: str) -> Data:
        on = self._game.map_at.get(location)
        return {"location": self._locations.get(location) or _unknown(location), "map": self.map(on.id if on else "")}

    def crisis(self, identifier: str) -> Data:
        crisis = self._crises.get(identifier)
        if crisis is None:
            return {**_unknown(identifier), **self.location_and_map("")}
        return {"id": crisis.id, "name": crisis.name, **self.location_and_map(crisis.location)}

    def milestones_reached_by(self, crisis: str) -> list[Data]:
        reached = (each for each in self._game.milestones if each.copies and each.when.crisis == crisis)
        return [{"id": each.id, "name": each.name} for each in reached]

    def event(self, identifier: str) -> Data:
        return {"id": identifier, "name": self._event_names.get(identifier, plain_name(identifier))}

    def mode(self, identifier: str) -> Data:
        return self._modes.get(identifier) or {**_unknown(identifier), "tn": 1, "difficulty": "", "text": ""}

    def crisis_type(self, typed: str) -> Data:
        """A type that the theme does not list takes its color by its name, so that no other card can change it."""
        identifier = type_id(typed)
        in_theme = (look for name, look in self._theme["types"].items() if type_id(name) == identifier)
        look: Data = next(in_theme, {})
        palette = self._theme["palette"]
        capitalized = made_from(typed[:1].upper() + typed[1:], typed)
        return {
            "id": made_from(identifier, typed),
            "name": look.get("name") or self._terms["types"].get(identifier) or capitalized,
            "color": look.get("color") or palette[zlib.crc32(identifier.encode(errors="replace")) % len(palette)],
            "icon": look.get("icon") or self._terms["icons"]["crisis"],
        }

    def effect(self, effect: Effect) -> Data:
        """Its fields, and under `changes` a sentence for each thing that it does."""
        crisis = self.crisis(effect.add_crisis) if effect.add_crisis else None
        mode = self.mode(effect.open) if effect.open else None
        counts = {"stress": effect.stress, "complication": effect.complication, "unlock": effect.unlock}
        changes = []
        if crisis:
            where = {"map": crisis["map"]["code"], "location": crisis["location"]["name"]}
            changes.append(self._change("add_crisis", name=crisis["name"], **where))
        changes += [self._change(kind, n=count) for kind, count in counts.items() if count]
        if mode:
            changes.append(self._change("open", name=mode["name"], tn=mode["tn"]))
        return {**as_plain(effect), "add_crisis": crisis, "open": mode, "changes": changes}

    def _change(self, kind: str, **blanks: object) -> Data:
        return {"kind": kind, "icon": self._terms["icons"][kind], "text": fill(self._terms["effects"][kind], **blanks)}

    def condition(self, when: When) -> Data:
        """Its fields, a phrase for each that is given, and those phrases as one text."""
        crisis = self.crisis(when.crisis) if when.crisis else None
        name = crisis["name"] if crisis else ""
        given = as_plain(when)
        phrases = [fill(self._terms["conditions"][kind], n=value, name=name) for kind, value in given.items() if value]
        either = self._terms["either"]
        parts = [*phrases, either] if len(phrases) > 1 else phrases
        return {**given, "crisis": crisis, "conditions": phrases, "text": made_from(either.join(phrases), *parts)}
