"""The editor's routes. A request names a piece and never a file, and each that may write needs the page's token."""

import secrets
from collections.abc import Awaitable, Callable
from dataclasses import replace
from typing import Any

from starlette.concurrency import run_in_threadpool
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from kitgen.model.problems import BadValue, KitError
from kitgen.preview.editing import Edit, Editing, Outdated
from kitgen.preview.forms import describe_refusal
from kitgen.preview.json_bodies import json_answer, object_sent

_TOKEN_HEADER = "x-kitgen-token"
_MOST_BYTES = 2_000_000
Action = Callable[[Edit], dict[str, Any]]


class EditingRoutes:
    def __init__(self, editing: Editing) -> None:
        self._editing = editing
        self._token = secrets.token_urlsafe(32)
        """A browser lets only our own page read the answer that holds it."""

    def routes(self) -> list[Route]:
        editing = self._editing
        actions: dict[str, Action] = {
            "glimpse": editing.glimpse,
            "draft": editing.draft,
            "save": editing.save,
            "delete": editing.delete,
            "undo": lambda _: editing.undo(),
            "copy": lambda _: editing.copy_bundled_kit(),
        }
        posts = [Route(f"/edit/{name}", self._guarded(action), methods=["POST"]) for name, action in actions.items()]
        return [Route("/edit/form", self._form), *posts]

    async def _form(self, request: Request) -> Response:
        """That a piece has no form is an answer like any other."""
        edit = _edit_from({"piece": request.query_params.get("piece"), "new": request.query_params.get("new")})
        return json_answer({**await self._answer(self._editing.form, edit), "token": self._token})

    def _guarded(self, action: Action) -> Callable[[Request], Awaitable[Response]]:
        async def endpoint(request: Request) -> Response:
            if not secrets.compare_digest(request.headers.get(_TOKEN_HEADER, "").encode(), self._token.encode()):
                raise HTTPException(403, "Only the preview's own page may edit.")
            length = request.headers.get("content-length", "")
            if not length.isdecimal() or int(length) > _MOST_BYTES:
                raise HTTPException(413, "This is far more text than a card can hold.")
            edit = _edit_from(await object_sent(request) or {})
            answer = await self._answer(action, replace(edit, version=edit.version or ""))
            return json_answer(answer, 409 if "refusal" in answer else 200)

        return endpoint

    async def _answer(self, action: Action, edit: Edit) -> dict[str, Any]:
        try:
            answer = await run_in_threadpool(action, edit)
        except (BadValue, KitError) as failure:
            answer = {"refusal": _described(failure)}
        return {**answer, "undo": self._editing.last_write}


def _described(failure: BadValue | KitError) -> dict[str, Any]:
    if isinstance(failure, KitError):
        first = next((each for each in failure.problems if each.severity == "error"), failure.problems[0])
        return {**describe_refusal(BadValue(first.message, first.hint)), "place": str(first.location or "")}
    field = getattr(failure, "label", None)
    return {**describe_refusal(failure), "field": field, "is_outdated": isinstance(failure, Outdated)}


def _edit_from(sent: dict[str, Any]) -> Edit:
    piece, new, version, texts = sent.get("piece"), sent.get("new"), sent.get("version"), sent.get("texts", {})
    if (
        not isinstance(piece, str)
        or new not in (None, "add", "duplicate")
        or not isinstance(version, str | None)
        or not isinstance(texts, dict)
        or not all(isinstance(text, str) for text in texts.values())
    ):
        raise HTTPException(400, "Send a piece's id, the version of its form, and its texts by label.")
    return Edit(piece, new, version, texts, sent.get("allow_formulas") is True)
