"""What a company's reads of a forge cost: python -m benchmarks.forge github|gitlab [REPOSITORIES]."""

import argparse
import random
import time
from collections import Counter
from datetime import UTC, datetime, timedelta
from multiprocessing import Pipe, Process
from pathlib import Path
from tempfile import TemporaryDirectory

from bot import app
from bot import settings as settings_file
from handlers.people.proposals import read_recent_weeks
from storage.jobs import NoQueue
from tests.fakes.service import TOKEN
from tests.fakes.sources.forges import Commit, Deployment, Issue, Pull, Repository, Review, sha
from tests.fakes.sources.github import GitHub
from tests.fakes.sources.gitlab import GitLab
from tests.office import PEOPLE, TEAM, write_settings

FRIDAY = datetime(2026, 4, 10, 16, tzinfo=UTC)
HOUR, DAY, WEEK = timedelta(hours=1), timedelta(days=1), timedelta(weeks=1)
LATENCY, MOST_READS = 0.3, 12
LOGINS = ["ann", "bo", "cy", *(f"user{number}" for number in range(120))]


def repository_at(number, now):
    """Return one repository as it stands at a time. Two in five are active, and three in forty deploy daily."""
    dice = random.Random(number)
    found = Repository(f"acme/service-{number}", id=number + 1, members=tuple(LOGINS[:90]))
    found.pulls.append(Pull(1, created=FRIDAY - 300 * DAY, merged=FRIDAY - 299 * DAY))
    if number % 5 > 1:
        return found

    def some_time():
        return FRIDAY + 2 * HOUR - dice.uniform(0, 8) * WEEK

    def until_now(moment):
        return moment if moment and moment <= now else None

    for index in range(2, 35):
        created = some_time() if index < 32 else FRIDAY - 100 * DAY
        ends = created + dice.expovariate(1 / 2) * DAY if index < 32 and dice.random() < 0.93 else None
        times = [created + dice.random() * ((ends or created + 3 * DAY) - created) for _ in range(4)]
        pull = Pull(
            index,
            f"Change {index} of service {number}",
            "Why this is needed. " * 30,
            dice.choice(LOGINS),
            created=created,
            merged=until_now(ends),
            asked=(dice.choice(LOGINS),),
            reviews=[
                Review(dice.choice(LOGINS), at, says) for at, says in zip(times, ("comment", "approve"), strict=False)
            ],
            commits=[Commit(f"Step {step} of {number}/{index}", at) for step, at in enumerate([created, *times[2:]])],
            paths=tuple(f"src/part_{each}.py" for each in range(6)),
            checks=("failure" if dice.random() < 0.12 else "success",),
        )
        pull.reviews = [each for each in pull.reviews if each.at <= now]
        pull.commits = [each for each in pull.commits if each.at <= now]
        pull.head = sha(f"{number} {index} {len(pull.commits)}")
        found.pulls += [pull] if created <= now else []
    for index in range(100, 116):
        created = some_time()
        closed = created + dice.expovariate(1 / 6) * DAY if dice.random() < 0.85 else None
        issue = Issue(
            index, f"Task {index}", assignees=(dice.choice(LOGINS),), created=created, closed=until_now(closed)
        )
        issue.blockers = found.issues[-1:] if dice.random() < 0.08 else []
        found.issues += [issue] if created <= now else []
    if number % 40 in (0, 1, 5):
        days = [FRIDAY - 6 * HOUR - each * DAY for each in range(56) if FRIDAY - 6 * HOUR - each * DAY <= now]
        found.deployments = [Deployment(at, [it for it in found.pulls if it.merged and it.merged < at]) for at in days]
        found.releases = {f"v{at:%Y.%m.%d}": at for at in days if at.weekday() == 1}
    return found


def serve(kind, size, pipe):
    """Run the forge in a process of its own. Given a time, it moves there and tells what was asked since the last."""

    class Slow({"github": GitHub, "gitlab": GitLab}[kind]):
        def _answer(self, request):
            started = time.monotonic()
            reply = super()._answer(request)
            time.sleep(max(0, started + LATENCY - time.monotonic()))
            return reply

    with Slow() as forge:
        pipe.send(forge.url)
        while now := pipe.recv():
            cost = Counter(requests=len(forge.requests), points=getattr(forge, "used", {}).get("graphql", 0))
            forge.requests.clear()
            getattr(forge, "used", {}).clear()
            repositories = [repository_at(number, now) for number in range(size)]
            forge.repositories = {each.path: each for each in repositories}
            cost["touched"] = sum(now - it.last_update < WEEK for each in repositories for it in each.pulls)
            pipe.send(cost)


def gap_in(snapshots):
    return snapshots[0].status.cause and snapshots[0].status.cause.en


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("forge", choices=["github", "gitlab"])
    parser.add_argument("repositories", type=int, nargs="?", default=200)
    parser.add_argument("--verify-deployments", action="store_true")
    parser.add_argument("--timeout", type=int, default=120, help="of one read, in seconds")
    given = parser.parse_args()
    pipe, other_end = Pipe()
    Process(target=serve, args=(given.forge, given.repositories, other_end), daemon=True).start()
    source = f'[[sources]]\nname = "forge"\ntype = "{given.forge}"\nurl = "{pipe.recv()}"\norganisation = "acme"\n'
    source += f"timeout = {given.timeout}\n"
    team = TEAM + "verify_deployments = true" * given.verify_deployments

    def measure(name, now, read):
        """Each read is made by a new process, which knows only what the database holds."""
        pipe.send(now)
        touched = pipe.recv()["touched"]
        bot = Process(target=read_until_whole, args=(name, now, read))
        bot.start()
        bot.join()
        pipe.send(now)
        cost = pipe.recv()
        print(f"{cost['requests']:5} requests {cost['points']:5} points; {touched} pull requests touched that week")

    def read_until_whole(name, now, read):
        with app.database(settings) as engines:
            started = time.monotonic()
            for reads in range(1, MOST_READS + 1):
                later = now + reads * timedelta(seconds=1)
                if not (gap := read(app.build_services(settings, engines, NoQueue(), lambda at=later: at), later)):
                    break
                print(f"  partial: {gap}", flush=True)
            print(f"{name:24} {time.monotonic() - started:6.1f} s", end="", flush=True)

    def weeks(count):
        def read(services, now):
            week = services.org.schedule.week_of(now)
            return gap_in(
                services.collector.collect(services.org.sources, week.everywhere(week.shifted(1 - count)), now)
            )

        return read

    def examine(services, _now):
        """This is all that `doctor` and `match` ask of a source."""
        return gap_in(read_recent_weeks(services))

    with TemporaryDirectory() as folder:
        file = write_settings(Path(folder), PEOPLE, team, f'{source}token_env = "TOKEN"', env={"TOKEN": TOKEN})
        settings = settings_file.load(file)
        measure("First read, 8 days", FRIDAY - WEEK, weeks(1))
        measure("Friday, 15 days", FRIDAY, weeks(2))
        measure("Refresh an hour later", FRIDAY + HOUR, weeks(2))
        measure("doctor, first time", FRIDAY + 2 * HOUR, examine)
        measure("doctor again", FRIDAY + 3 * HOUR, examine)
        Path(folder, "empty").mkdir()
        file = write_settings(Path(folder, "empty"), PEOPLE, team, f'{source}token_env = "TOKEN"', env={"TOKEN": TOKEN})
        settings = settings_file.load(file)
        measure("doctor before any read", FRIDAY, examine)
    pipe.send(None)


if __name__ == "__main__":
    main()
