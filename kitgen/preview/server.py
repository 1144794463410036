"""The preview's routes. Every answer comes from memory or from a fixed table: no request names a file."""

import asyncio
import io
import threading
import zipfile
from collections.abc import Callable
from pathlib import Path
from urllib.parse import quote

from starlette.applications import Starlette
from starlette.concurrency import run_in_threadpool
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import PlainTextResponse, Response
from starlette.routing import Route
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from kitgen import api
from kitgen.model.problems import KitError, has_errors
from kitgen.preview.chosen import CHOOSABLE, BadChoiceError
from kitgen.preview.drafts import DraftPictures
from kitgen.preview.editing import Editing
from kitgen.preview.editing_routes import EditingRoutes
from kitgen.preview.json_bodies import NOT_KEPT, json_answer, object_sent
from kitgen.preview.outlines import outlines_of
from kitgen.preview.pictures import Picture
from kitgen.preview.session import Session
from kitgen.preview.view import View

_STATIC = Path(__file__).parent / "static"
_FILES = {
    "/": (_STATIC / "index.html", "text/html"),
    **{f"/{path.name}": (path, "text/css") for path in _STATIC.glob("*.css")},
    **{f"/{path.name}": (path, "text/javascript") for path in _STATIC.glob("*.js")},
    "/body.ttf": (api.bundled_font("SourceSans3-Regular.ttf"), "font/ttf"),
    "/label.ttf": (api.bundled_font("FiraSansCondensed-SemiBold.ttf"), "font/ttf"),
    "/title.ttf": (api.bundled_font("FiraSansCondensed-ExtraBold.ttf"), "font/ttf"),
}
_HEADERS = [
    (b"content-security-policy", b"default-src 'self'; img-src 'self' data:; frame-ancestors 'none'; base-uri 'none'"),
    (b"x-content-type-options", b"nosniff"),
    (b"cross-origin-resource-policy", b"same-origin"),
]
_KEPT_AN_HOUR = {"cache-control": "private, max-age=3600"}
_MOST_SECONDS_WAITING = 20.0
_SECONDS_BETWEEN_LOOKS = 0.005


class _Routes:
    def __init__(self, session: Session, drafts: DraftPictures, stopping: Callable[[], bool]) -> None:
        self._drafts = drafts
        self._session = session
        self._stopping = stopping
        self._views: list[View] = []
        """The newest, and the one before it: a page may still be asking for that one's pictures."""
        self._lock = threading.Lock()

    def _newest_view(self) -> View:
        with self._lock:
            snapshot = self._session.snapshot
            if not self._views or self._views[0].snapshot is not snapshot:
                self._views = [View(snapshot, *self._views[:1]), *self._views[:1]]
            return self._views[0]

    def static(self, request: Request) -> Response:
        path, kind = _FILES[request.scope["path"]]
        return Response(path.read_bytes(), media_type=kind)

    async def state(self, request: Request) -> Response:
        """Answers when the state is no longer the version in `after`, or else after a while.

        With `until=behind`, it also answers when the pictures are out of date and the new ones are slow to come,
        and tells of a glimpse by its faces alone.
        """
        query = request.query_params
        for _ in range(int(_MOST_SECONDS_WAITING / _SECONDS_BETWEEN_LOOKS)):
            if str(self._session.snapshot.version) != query.get("after") or self._stopping():
                break
            if query.get("until") == "behind" and self._session.is_behind:
                return json_answer({"behind": True})
            await asyncio.sleep(_SECONDS_BETWEEN_LOOKS)
        snapshot = self._session.snapshot
        if snapshot.glimpses and query.get("until") == "behind" and query.get("after") == str(snapshot.version - 1):
            faces = {id: self._drafts.add(laid_out, snapshot.options) for id, laid_out in snapshot.glimpses.items()}
            return json_answer({"run": snapshot.run, "version": snapshot.version, "glimpses": faces})
        view = await run_in_threadpool(self._newest_view)
        return json_answer(view.data)

    def picture(self, request: Request) -> Response:
        png = api.page_png(self._picture(request).page(), request.path_params["width"])
        return Response(png, media_type="image/png", headers=_KEPT_AN_HOUR)

    def outlines(self, request: Request) -> Response:
        return json_answer(outlines_of(self._picture(request).outlined))

    def _picture(self, request: Request) -> Picture:
        if picture := self._drafts.picture(request.path_params["name"]):
            return picture
        for view in (self._newest_view(), *self._views):
            if picture := view.picture(request.path_params["name"]):
                return picture
        raise HTTPException(404, "There is no such picture.")

    async def choose(self, request: Request) -> Response:
        sent = await object_sent(request)
        if sent is None or not set(sent).issubset(CHOOSABLE):
            return PlainTextResponse(f"Send a JSON object of {', '.join(CHOOSABLE)}.", 400)
        typed = {name: "" if value is None else str(value) for name, value in sent.items()}
        try:
            await run_in_threadpool(self._session.choose, typed)
        except BadChoiceError as failure:
            return PlainTextResponse(str(failure), 400)
        return Response(status_code=204)

    def download(self, request: Request) -> Response:
        snapshot = self._session.settle()
        printout, path = snapshot.printout, request.path_params.get("path")
        if printout is None or snapshot.kit is None or has_errors(snapshot.problems):
            return PlainTextResponse("The kit has errors. Mend them, and try again.", 409)
        if path is None:
            packed = io.BytesIO()
            with zipfile.ZipFile(packed, "w") as archive:
                for name, data in printout.files():
                    archive.writestr(zipfile.ZipInfo(name), data)
            return _attachment(packed.getvalue(), f"{snapshot.kit.name}.zip", "application/zip")
        found = next((each for each in printout.pdfs if each.path == path), None)
        if found is None:
            return PlainTextResponse("The kit has no such PDF.", 404)
        return _attachment(api.pdf_bytes(found.room, found.pdf), path.replace("/", "-"), "application/pdf")


def make_app(session: Session, port: int, stopping: Callable[[], bool]) -> ASGIApp:
    editing = Editing(session)
    routes = _Routes(session, editing.pictures, stopping)
    app = Starlette(
        routes=[
            *(Route(path, routes.static) for path in _FILES),
            *EditingRoutes(editing).routes(),
            Route("/state", routes.state),
            Route("/picture/{name}/{width:int}", routes.picture),
            Route("/outlines/{name}", routes.outlines),
            Route("/options", routes.choose, methods=["POST"]),
            Route("/download", routes.download),
            Route("/download/{path:path}", routes.download),
        ],
        exception_handlers={KitError: lambda _, failure: PlainTextResponse(str(failure), 409)},
    )
    return _OwnPageOnly(app, port)


class _OwnPageOnly:
    """Any page in the browser can send requests to 127.0.0.1, or point its own name there. Only ours is answered."""

    def __init__(self, app: ASGIApp, port: int) -> None:
        self._app = app
        self._hosts = {f"{name}:{port}".removesuffix(":80") for name in ("127.0.0.1", "localhost")}

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                message["headers"] = [*message["headers"], *_HEADERS]
            await send(message)

        if self._is_from_own_page(scope):
            await self._app(scope, receive, send_with_headers)
        else:
            refusal = PlainTextResponse("The preview answers only its own page.", 403)
            await refusal(scope, receive, send_with_headers)

    def _is_from_own_page(self, scope: Scope) -> bool:
        headers = Request(scope).headers
        host = headers.get("host", "").lower()
        if host not in self._hosts or headers.get("origin", f"http://{host}") != f"http://{host}":
            return False
        # Another site may link to the page itself, and to nothing else.
        return scope["path"] == "/" or headers.get("sec-fetch-site") not in ("cross-site", "same-site")


def _attachment(data: bytes, name: str, kind: str) -> Response:
    headers = {"content-disposition": f"attachment; filename*=UTF-8''{quote(name)}", **NOT_KEPT}
    return Response(data, media_type=kind, headers=headers)
