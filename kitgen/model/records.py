"""Plain values that remember where they start and end in the file.

A reader gives `Record`s and `Items` nested in one another. Every scalar is a string, exactly as typed; one left empty
is the empty string.
"""

from typing import Any

from kitgen.model.problems import Location


class Record(dict[str, Any]):
    """A mapping, with the place of itself, of each key and of each value."""

    __slots__ = ("key_locations", "location", "locations")

    def __init__(self, location: Location) -> None:
        self.location = location
        self.locations: dict[str, Location] = {}
        self.key_locations: dict[str, Location] = {}

    def put(self, key: str, value: Any, at: Location, key_at: Location | None = None) -> None:
        self[key] = value
        self.locations[key] = at
        self.key_locations[key] = key_at or at

    def at(self, key: str) -> Location:
        """Where the key's value stands; the record's own place if it has no such key."""
        return self.locations.get(key, self.location)

    def key_at(self, key: str) -> Location:
        return self.key_locations.get(key, self.location)


class Items(list[Any]):
    """A list, with the place of itself and of each entry."""

    __slots__ = ("location", "locations")

    def __init__(self, location: Location) -> None:
        self.location = location
        self.locations: list[Location] = []

    def put(self, value: Any, at: Location) -> None:
        self.append(value)
        self.locations.append(at)

    def at(self, index: int) -> Location:
        return self.locations[index] if 0 <= index < len(self.locations) else self.location
