"""What every model of the rules shares, and the fields that every item of a list has."""

from collections.abc import Mapping
from typing import Annotated, Any, ClassVar

from pydantic import BaseModel, ConfigDict, Field, GetJsonSchemaHandler, model_validator

from kitgen.games.values import SCALAR_SCHEMA, Id, Text, described, whole
from kitgen.model import limits


def _left_empty(value: object) -> bool:
    return value is None or (isinstance(value, str) and not value.strip())


class Model(BaseModel):
    """A set of keys and values as typed. A key that is left empty takes its default."""

    model_config = ConfigDict(extra="forbid", frozen=True, defer_build=True)

    short_form: ClassVar[str | None] = None
    """The key that plain text stands for, where the whole may be typed as text."""

    @model_validator(mode="before")
    @classmethod
    def _as_typed(cls, value: Any) -> Any:
        if isinstance(value, cls):
            return value
        if isinstance(value, Mapping):
            # An unknown key stays even when empty, to be reported.
            fields = cls.model_fields
            return {key: each for key, each in value.items() if key not in fields or not _left_empty(each)}
        if _left_empty(value):
            return {}
        if cls.short_form and not isinstance(value, list | tuple):
            return {cls.short_form: value}
        keys = ", ".join(list(cls.model_fields)[:8])
        raise ValueError(f"must be a set of keys and values ({keys}), not {described(value)}")

    @classmethod
    def __get_pydantic_json_schema__(cls, core: Any, handler: GetJsonSchemaHandler) -> dict[str, Any]:
        """Widens the schema to all that `_as_typed` takes."""
        reference = handler(core)
        schema = handler.resolve_ref_schema(reference)
        if cls.short_form:
            schema["type"] = ["object", *SCALAR_SCHEMA["type"]]
        for name, field in schema["properties"].items():
            if name not in schema.get("required", ()) and {"type": "null"} not in field.get("anyOf", ()):
                notes = {key: field.pop(key) for key in ("title", "description", "default") if key in field}
                schema["properties"][name] = {"anyOf": [field, {"type": "null"}], **notes}
        return reference


class Item(Model):
    """An entry of one of a game's lists, which is printed as a piece."""

    id: Id = Field(default="", description="How other items refer to this one. The default is made from the name.")
    name: Text = Field(description="The name, as printed.")
    copies: Annotated[int, whole(0, limits.PIECES)] = Field(default=1, description="How many to print.")
    icon: Id = Field(default="", description="The name of an icon for its badge.")
    image: Text = Field(default="", description="A picture file, shown in place of the badge.")
    art: dict[str, Any] = Field(default_factory=dict, description="Any values for the kit's own layouts and parts.")
