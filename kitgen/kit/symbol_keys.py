"""The keys of an entry under `symbols:` in kit.yaml."""

from kitgen.schema.keys import GroupOf, Key
from kitgen.schema.kinds import ID, JsonSchema, PrintedText


class _AnyText(PrintedText):
    def is_left_empty(self, value: object) -> bool:
        """A line break or a space is all that some codes stand for."""
        return value == ""


SYMBOL: GroupOf[dict[str, str]] = GroupOf(
    {
        "icon": Key(ID, "The icon that the code prints as: a file in icons/, or a built-in name.", default=""),
        "text": Key(_AnyText(), 'The text that it prints as, with any markup. "\\n" is a line break.', default=""),
        "color": Key(ID, "One color for the icon or the text.", default=""),
    },
    dict,
    short_form="icon",
)


def symbols_schema() -> JsonSchema:
    return {"type": "object", "additionalProperties": SYMBOL.json_schema()}
