"""The job that publishes or updates one page, and the one that finds the pages that need it."""

from collections.abc import Iterable
from dataclasses import replace

from handlers.admin.alerts import alert
from handlers.core import outbox
from handlers.core.chat import ChatError, Throttled, Unavailable
from handlers.core.context import Services
from handlers.core.page_host import PageGone
from handlers.core.page_updates import EVERY_TEAM
from handlers.people.profiles import look_up_profile
from handlers.publishing import answers
from handlers.publishing.content import content_of, digest_of, emptied
from handlers.publishing.readers import accounts_on, readers_of
from handlers.publishing.syncing import PageSync, create_page
from pipeline.domain.people import Account
from pipeline.language.text import Text
from pipeline.organisation import Organisation
from storage.db import Store
from storage.jobs import Job, JobKind
from storage.pages import Page

_MOST_ATTEMPTS = 9
"""About eight minutes. After that, the daily check tries again."""

_NOT_UPDATED = Text(
    "I could not update the words or the readers of the page “{title}”: {cause}. I will try again each working day.",
    "没能更新文档“{title}”的内容或读者：{cause}。之后每个工作日都会重试。",
)


def publish(services: Services, job: Job) -> None:
    """Bring a page up to date. The job's detail names whoever pressed Publish: only then is a page created."""
    with services.db.read() as store:
        page = store.pages.get(job.subject)
    if page is None or page.platform not in services.page_hosts or not (page.ref or job.detail):
        return
    try:
        _update(services, page, is_asked_for=bool(job.detail))
    except PageGone as error:
        with services.db.write() as store:
            store.pages.mark_deleted(page.id)
        if job.detail:
            _retry_or_give_up(services, job, page, Unavailable(error.cause))
    except ChatError as error:
        _retry_or_give_up(services, job, page, error)
    else:
        with services.db.write() as store:
            store.pages.change(page.id, attempts=0)
            _answer(store, services.org, job)


def queue_outdated_pages(services: Services, job: Job) -> None:
    """Queue an update of each page whose words or readers have changed. The job's subject is a team, or all."""
    org = services.org
    with services.db.read() as store:
        pages = [
            each
            for each in store.pages.published()
            if job.subject == EVERY_TEAM or _is_checked_by(org, job.subject, each)
        ]
    _find_accounts(services, pages)
    for page in pages:
        with services.db.read() as store:
            is_current = _is_current(store, org, page)
        if not is_current:
            with services.db.write() as store:
                store.enqueue(Job(JobKind.PUBLISH, page.id))


def _is_checked_by(org: Organisation, team_id: str, page: Page) -> bool:
    """Return whether this team's upkeep covers the page. One that belongs to no team is covered by every team's."""
    if page.team in org.teams:
        return page.team == team_id
    theirs = [each.id for each in org.teams.values() if page.person and each.involves(page.person)]
    return not theirs or team_id == theirs[0]


def _is_current(store: Store, org: Organisation, page: Page) -> bool:
    wanted = dict.fromkeys(accounts_on(page.platform, readers_of(store, org, page)), True)
    blocks = content_of(store, org, page) or emptied(org.language)
    return store.pages.shares(page.id) == wanted and page.digest == digest_of(blocks)


def _find_accounts(services: Services, pages: Iterable[Page]) -> None:
    """Look up the chat accounts of readers who have never written to the bot."""
    with services.db.read() as store:
        readers = {each for page in pages for each in readers_of(store, services.org, page) if not each.chat_accounts}
    for person in readers:
        look_up_profile(services, person)


def _update(services: Services, page: Page, *, is_asked_for: bool) -> None:
    _find_accounts(services, [page])
    org, host = services.org, services.page_hosts[page.platform]
    with services.db.read() as store:
        blocks, readers = content_of(store, org, page), readers_of(store, org, page)
    if page.ref is None and blocks is None:
        return
    ref = page.ref or create_page(services, host, page)
    # Publish always writes, which is how a page that was deleted on the platform is noticed.
    page = replace(page, digest=None) if is_asked_for else page
    PageSync(services, host, page, ref).run(blocks or emptied(org.language), accounts_on(page.platform, readers))


def _retry_or_give_up(services: Services, job: Job, page: Page, error: ChatError) -> None:
    again = isinstance(error, Unavailable) and page.attempts < _MOST_ATTEMPTS
    with services.db.write() as store:
        store.pages.change(page.id, attempts=page.attempts + 1 if again else 0)
        if again:
            store.enqueue(
                replace(job, delay=max(2**page.attempts, error.seconds if isinstance(error, Throttled) else 0))
            )
            return
        _answer(store, services.org, job, error.cause)
        if page.ref:
            news = _NOT_UPDATED.fill(title=page.title, cause=error.cause)
            alert(store, services.org, news, f"{services.clock():%G-%V}")


def _answer(store: Store, org: Organisation, job: Job, failure: Text | None = None) -> None:
    """Tell whoever pressed Publish how it ended."""
    page, asker = store.pages.get(job.subject), store.people.get(job.detail)
    if page is None or asker is None:
        return
    readers = readers_of(store, org, page)
    if asker not in readers or not (failure or page.url):
        message = answers.no_longer_open(page, asker)
    elif failure:
        message = answers.copy_instead(page, asker, content_of(store, org, page) or (), failure)
    else:
        shares = store.pages.shares(page.id)
        shared_with = [each for each in readers if any(map(shares.get, each.names_on(page.platform)))]
        message = answers.published(page, asker, shared_with, [each for each in readers if each not in shared_with])
    address = next((Account(page.platform, name) for name in asker.names_on(page.platform)), None)
    outbox.send_notice(store, asker.id, message, address)
