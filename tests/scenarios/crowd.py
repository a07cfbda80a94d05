"""A large team whose members act through the router, so that thirty reports take little time."""

from uuid import uuid4

from handlers import router
from handlers.core.intents import Click, Intent, Submission
from handlers.core.messages import CHECKED, FormErrors
from handlers.writing.actions import WritingAction
from pipeline.domain.people import Account
from pipeline.domain.report import Body
from tests.office import PEOPLE, PLAN, REFLECTION


def gather(office, size, more=""):
    """Start the bot with a team of `size` under Bo, each of whom did one thing this week. Returns their ids."""
    ids, people = [f"p{n:02}" for n in range(size)], PEOPLE
    for each in ids:
        office.fake.add_user(f"U{each}", name=f"Dev {each}", email=f"{each}@example.com")
        office.repo.commit(f"feat: add {each} export", author=f"Dev <{each}@example.com>", at="2026-04-08T10:00:00Z")
        people += f'[[people]]\nid = "{each}"\nname = "Dev {each}"\nemails = ["{each}@example.com"]\n'
        people += f'accounts = {{ {office.fake.service} = "U{each}" }}\n'
    office.open(
        people=people, team=f'[[teams]]\nid = "payments"\nlead = "bo"\nmembers = {ids}\ndraft_at = "16:00"\n{more}'
    )
    return ids


def act(office, person, request):
    reply = router.handle(office.services, Intent(Account.of(office.fake.service, f"U{person}"), uuid4().hex, request))
    assert not isinstance(reply, FormErrors), reply.errors
    return reply


def hand_in(office, people, blocked=()):
    """Finish and submit their scheduled drafts. The jobs that follow run once all have."""
    office.time.paused = True
    for person in people:
        report = office.report(person)
        assert report.body is Body.WRITTEN
        form = act(office, person, Click(WritingAction.REFLECT.on(report.id)))
        act(office, person, Submission(form.action, {form.inputs[0].name: REFLECTION}))
        plan = {"blocker": f"No certificate for {person}", "plan": PLAN} if person in blocked else {"none": CHECKED}
        act(office, person, Submission(WritingAction.PLAN.on(report.id, ""), plan))
        assert act(office, person, Click(WritingAction.SUBMIT.on(report.id, report.revision, report.basis))) is None
    office.time.settle()
