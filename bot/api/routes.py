"""The HTTP API. A route's docstring is its text on the OpenAPI page."""

from collections.abc import Callable, Coroutine
from typing import Annotated, Any

from fastapi import APIRouter, Depends, Path, Query, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.routing import APIRoute
from fastapi.security import HTTPBearer
from starlette.concurrency import run_in_threadpool
from starlette.exceptions import HTTPException

from bot.api import guard, schemas
from bot.api.schemas import NO_NUL, RANGE, USER, WEEK, WORDS
from handlers.api import reading, runs
from handlers.api.callers import Caller
from handlers.core.context import Services
from handlers.privacy.exporting import everything_about
from pipeline.language.text import Refusal, Text

_MALFORMED = Text("{faults}. /docs shows what this call takes.", "请求有误（{faults}）。参数说明见 /docs。")
_NOT_JSON = "send a JSON object in UTF-8, with the header “Content-Type: application/json”"
_PROBLEMS: dict[int | str, dict[str, Any]] = {"4XX": {"model": schemas.Problem, "description": "Refused"}}


def _caller(request: Request) -> Caller:
    caller: Caller = request.state.caller
    return caller


Me = Annotated[Caller, Depends(_caller)]
Author = Annotated[str, Query(description=f"{USER}; empty for everyone", pattern=NO_NUL)]
Range = Annotated[str, Query(description=RANGE)]


def get_me(me: Me) -> schemas.Me:
    """Whose token this is, and until when it works."""
    person, org = me.person, me.services.org
    return schemas.Me(
        user_id=person.id,
        name=person.name,
        timezone=person.zone,
        language=person.language,
        teams=[team.id for team in org.teams_of(person.id)],
        week=org.week_of(person, me.services.clock()).id,
        token_expires_at=me.expires_at,
    )


def generate_report(me: Me, asked: schemas.Generate, response: Response) -> schemas.Run:
    """Start a draft: your own or, as a lead or admin, a member's of this week or the last.

    The same person and week always give the same run. The status is 202 while it runs and 200 once it has ended.
    Only a run that gave no draft is tried again.
    """
    status = runs.start(me, asked.user_id, asked.week_start)
    response.status_code = 202 if status.state == "running" else 200
    response.headers["Location"] = f"runs/{status.run.id}"
    return schemas.Run.of(status, me.person.language)


def get_run(me: Me, run_id: Annotated[str, Path(pattern=NO_NUL)]) -> schemas.Run:
    """How far a run has come. It holds nothing of the draft."""
    return schemas.Run.of(runs.follow(me, run_id), me.person.language)


def get_report(
    me: Me,
    user_id: Annotated[str, Path(description=USER, pattern=NO_NUL)],
    week: Annotated[str, Path(description=WEEK)],
) -> schemas.Report:
    """Your own report, or the submitted revision of one that you review or read."""
    return schemas.Report.model_validate(reading.report(me, user_id, week))


def history(me: Me, user_id: Author = "", weeks: Range = "", page: int = 1) -> schemas.Page:
    """Your own reports, and the submitted ones that you review or read."""
    return schemas.Page.of(reading.find(me, None, user_id, weeks, page))


def search(
    me: Me, q: Annotated[str, Query(description=WORDS)], user_id: Author = "", weeks: Range = "", page: int = 1
) -> schemas.Page:
    """Search the submitted reports that are open to you, in English or Chinese."""
    return schemas.Page.of(reading.find(me, q, user_id, weeks, page))


def get_evidence(me: Me, week: Annotated[str, Query(description=WEEK)] = "this") -> schemas.WeekOfEvidence:
    """What your sources and notes hold of your week. It may read the sources, which takes a while."""
    return schemas.WeekOfEvidence.model_validate(reading.evidence(me, week))


def add_note(me: Me, note: schemas.NewNote) -> schemas.Noted:
    """Keep something for this week's report."""
    return schemas.Noted(message=reading.note(me, note.text))


def export(me: Me) -> schemas.Export:
    """All that is stored about you."""
    with me.ctx() as ctx:
        return schemas.Export.model_validate(everything_about(ctx.store, ctx.org, me.person.id, ctx.now))


def router(services: Services) -> APIRouter:
    """Return the API's routes, each of which needs a token."""

    class Guarded(APIRoute):
        """The token is checked before the body is read, and every failure is worded in its person's language."""

        def get_route_handler(self) -> Callable[[Request], Coroutine[Any, Any, Response]]:
            answer = super().get_route_handler()

            async def guarded(request: Request) -> Response:
                language = services.org.language
                try:
                    request.state.caller = await run_in_threadpool(guard.caller_of, services, request.headers)
                    language = request.state.caller.person.language
                    response = await answer(request)
                except HTTPException as error:
                    if error.status_code != 400:
                        raise
                    response = guard.refusal(Refusal(_MALFORMED.fill(faults=f"body: {_NOT_JSON}")), language)
                except RequestValidationError as error:
                    response = guard.refusal(Refusal(_MALFORMED.fill(faults=_faults(error))), language)
                except Exception as error:
                    response = guard.refusal(error, language)
                response.headers["Cache-Control"] = "no-store"
                return response

            return guarded

    bearer = Depends(HTTPBearer(auto_error=False, description="From `token new NAME` in chat"))
    api = APIRouter(
        route_class=Guarded, dependencies=[bearer], responses=_PROBLEMS, generate_unique_id_function=lambda r: r.name
    )
    api.get("/me")(get_me)
    api.post("/generate-report", responses={202: {"model": schemas.Run, "description": "Running"}})(generate_report)
    api.get("/runs/{run_id}")(get_run)
    api.get("/reports/{user_id}/{week}")(get_report)
    api.get("/reports")(history)
    api.get("/search")(search)
    api.get("/evidence")(get_evidence)
    api.post("/notes", status_code=201)(add_note)
    api.get("/export")(export)
    return api


def _faults(error: RequestValidationError) -> str:
    """Describe the first ten validation errors, without the values that were sent, which may hold a secret."""
    faults = []
    for each in error.errors()[:10]:
        names_a_field = each["loc"][1:] and each["type"] != "json_invalid"
        faults.append(f"{each['loc'][-1]}: {each['msg']}" if names_a_field else f"body: {_NOT_JSON}")
    return "; ".join(faults)
