"""Random trees of teams, whose reports go up while roles change. Every path is then asked as every person."""

from dataclasses import replace
from random import Random
from types import SimpleNamespace

import pytest

from handlers.core import report_writes
from handlers.core.intents import Click, Command
from handlers.core.outbox import Topic
from handlers.drafts.jobs import write_team_draft
from handlers.publishing.readers import readers_of
from handlers.writing.actions import WritingAction
from pipeline.authoring.edit import own_line
from pipeline.domain.team_week import team_as_author
from tests.pipeline.access.test_histories import THOUGHTS, Play, markers

PEOPLE = [f"p{n}" for n in range(14)]


class Tree:
    """Four teams, each under an earlier one, with members of their own and people in random roles."""

    def __init__(self, random):
        self.random, self.teams = random, {}
        self.parents = {f"t{n}": f"t{random.randrange(n)}" if n else None for n in range(4)}
        self.members = {team: PEOPLE[2 * n : 2 * n + 2] for n, team in enumerate(self.parents)}
        self.roles = {team: random.sample(PEOPLE[6:], k=3) for team in self.parents}
        """The lead, the deputy and a reader."""

    def settings(self):
        tables = [f'[[people]]\nid = "{each}"' for each in PEOPLE]
        for team, (lead, deputy, reader) in self.roles.items():
            parent = f'parent = "{self.parents[team]}"' if self.parents[team] else ""
            roles = f'lead = "{lead}"\ndeputy = "{deputy}"\nreaders = ["{reader}"]'
            tables.append(
                f'[[teams]]\nid = "{team}"\n{parent}\nmembers = {self.members[team]}\n{roles}\nsources = ["s{team}"]'
            )
            tables.append(f'[[sources]]\nname = "s{team}"\ntype = "git"\npath = "."')
        return "\n".join(tables)

    def holder(self, person):
        return person

    def teams_of(self, person):
        return [team for team, members in self.members.items() if person in members]

    def sources_of(self, team):
        return {f"s{team}"}


def submit_team_report(play, team):
    """Return the report, the markers of its lines, and that of its reflection."""
    lead = play.company.roles[team][0]
    play.send(lead, Command(f"team report {team} this"))
    with play.services.db.write() as store:
        report = store.reports.find(team_as_author(team), play.services.org.schedule.week_of(play.now))
        write_team_draft(play.services, store, report.id, renumber=True)
        report = store.reports.get(report.id)
        own = [own_line(f"Ran {play.marker(lead)}", field, report) for field in ("progress", "removed", "reference")]
        thought = f"{THOUGHTS[0]}, as {play.marker(lead)} showed."
        report = report_writes.save(store, replace(report.with_items(own), reflection=thought, no_blockers=True))
    assert play.send(lead, Click(WritingAction.SUBMIT.on(report.id, 0, report.basis))) is None
    return report, markers([each.text for each in report.pieces]), markers(thought)


@pytest.mark.parametrize("seed", [1, *(pytest.param(seed, marks=pytest.mark.thorough) for seed in range(2, 7))])
def test_a_teams_report_holds_only_shared_lines_and_reaches_only_the_parents_readers(tmp_path, database_url, seed):
    play = Play(tmp_path, database_url, seed, None)
    tree = play.company = Tree(Random(seed))
    with play.stack:
        play.restart()
        tree.teams = {team: team for team in tree.parents}
        shared, thoughts, sent = {}, {}, {}
        for team, members in tree.members.items():
            shared[team] = set()
            for member in members:
                report, lines, _ = play.write(member, THOUGHTS[1])
                play.send(member, Click(WritingAction.SUBMIT.on(report.id, 0, report.basis)))
                shared[team] |= set(lines)
        for team in reversed(tree.parents):
            report, lines, _ = sent[team] = submit_team_report(play, team)
            below = set().union(*(sent[each][1] for each, parent in tree.parents.items() if parent == team))
            written = {each for each in markers(report) if play.owners[each] == report.author}
            assert shared[team] <= lines
            assert markers(report) - written <= shared[team] | below
            thoughts[team] = {report.author, tree.roles[tree.parents[team]][0] if tree.parents[team] else None}
        tree.teams = {}
        for team in tree.parents:
            tree.roles[team][tree.random.randrange(3)] = next(
                each for each in PEOPLE[6:] if each not in tree.roles[team]
            )
        play.restart()
        for person in PEOPLE:
            may_read = ask_as(play, person, sent, thoughts)
            may_read |= set().union(*(shared[team] for team, roles in tree.roles.items() if person in roles))
            own = {marker for marker, owner in play.owners.items() if owner == person}
            asked = [play.send(person, Command(f"ask {each}?")) for each in play.questions()]
            pages = [play.drawn(person, Topic.OVERVIEW.about(team, report.period.id)) for team in tree.parents]
            # A lead who has become only a member keeps the reports that they were asked to approve.
            may_read |= set().union(*(shared[team] for team, (each, *_) in sent.items() if each.author == person))
            assert markers([asked, pages]) - own <= may_read, person


def ask_as(play, person, sent, thoughts):
    """Check what the person is shown of each team's report, and return all of that."""
    tree, may_read = play.company, set()
    for team, (report, lines, thought) in sent.items():
        shown, parent = play.drawn(person, Topic.REPORT.about(report.id)), tree.parents[team]
        with play.services.db.read() as store:
            page_readers = readers_of(store, play.services.org, SimpleNamespace(report=report.id))
        assert (person in [each.id for each in page_readers]) == bool(shown), (person, team)
        is_its_approver = parent and play.stored(report.id).lead == person
        if person == report.author or (parent and person in tree.roles[parent]) or (is_its_approver and shown):
            assert shown - thought <= lines
            assert shown & lines
            assert person in thoughts[team] or is_its_approver or not shown & thought
            may_read |= lines
        else:
            assert not shown, (person, team)
    return may_read
