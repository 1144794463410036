"""JSON, as the page sends it and is answered in it."""

import json
from typing import Any

from starlette.requests import Request
from starlette.responses import Response

NOT_KEPT = {"cache-control": "no-store"}


async def object_sent(request: Request) -> dict[str, Any] | None:
    """None if the body is anything else."""
    try:
        sent = await request.json()
    except (ValueError, RecursionError):
        return None
    return sent if isinstance(sent, dict) else None


def json_answer(data: object, status: int = 200) -> Response:
    """In ASCII: half of a pasted emoji, or a file's name that is not Unicode, has no form in UTF-8."""
    return Response(json.dumps(data, separators=(",", ":")), status, NOT_KEPT, "application/json")
