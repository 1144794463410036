"""An item's form as the page sees it."""

from typing import Any

from kitgen import api
from kitgen.model.problems import BadValue


def describe_form(kit: "api.Kit", editor: "api.ItemEditor") -> dict[str, Any]:
    read_only = None
    try:
        api.refuse_read_only(kit, editor.item.disk_path)
    except BadValue as reason:
        read_only = describe_refusal(reason)
    return {
        "version": editor.version,
        "name": editor.name,
        "name_field": editor.name_field.label,
        "file": editor.item.disk_path.name,
        "line": editor.item.location.line,
        "read_only": read_only,
        "can_copy": api.is_bundled(kit),
        "fields": [_describe_field(field) for field in editor.fields],
    }


def describe_refusal(reason: BadValue) -> dict[str, Any]:
    return {"severity": "error", "message": reason.message, "hint": reason.hint}


def _describe_field(field: "api.FormField") -> dict[str, Any]:
    return {
        "label": field.label,
        "text": field.text,
        "is_list": field.is_list,
        "is_typed": field.is_typed,
        "help": field.offer.help,
        "required": field.offer.required,
        "many": field.offer.many or field.is_list,
        "choices": field.offer.choices,
        "suggestions": field.suggestions,
        "refusal": field.refusal and describe_refusal(field.refusal),
    }
