"""A company's settings, their random changes, and who the design says may read what.

Nothing here imports the product: it is the independent answer that the reading paths are held against.
"""

import json
from dataclasses import dataclass, field

IDS = ["ann", "bo", "cy", "di", "ed", "flo"]
ADMIN = "root"
"""On no team, and never changed."""
NOTES = "minutes"


@dataclass
class Team:
    members: list
    lead: str | None
    deputy: str | None = None
    readers: list = field(default_factory=list)
    roster: list = field(default_factory=list)
    sources: list | None = None
    peers: int = 0
    file_opens: bool = False
    """The file gives it a digest channel."""
    shares: bool = False
    in_chat: dict = field(default_factory=dict)
    """The values of `peers` and `digest` that were set in chat and hold."""
    channels: list = field(default_factory=list)
    """Those that were asked for in chat, approved or not."""

    @property
    def open(self):
        return bool(self.in_chat.get("digest", self.file_opens))

    @property
    def named_peers(self):
        return self.in_chat.get("peers", set())

    @property
    def everyone(self):
        return {*self.members, *self.roster}

    @property
    def roles(self):
        return {self.lead, self.deputy, *self.readers} - {None}


@dataclass
class Submission:
    """A report as it was submitted. People are holders here: an id with the number of its holder."""

    id: str
    week: str
    author: tuple
    lines: dict
    """The sources under each line's marker."""
    reflection: str
    home: str
    teams: dict
    """For each of the author's teams: its sources, and its members if it was open."""
    home_sources: set
    shared: bool
    channels: dict
    """For each of the author's teams, the channel of its digest."""
    peers_changed: bool = False
    """Its team's peers have been changed in chat since."""
    reviewers: set = field(default_factory=set)
    reflection_readers: set = field(default_factory=set)


class Company:
    def __init__(self, random):
        self.random = random
        self.people = dict.fromkeys(IDS, 0)
        """The number of each listed id's holder."""
        self.gone = {}
        self.sources = ["code", "infra", NOTES]
        self.teams = {
            "pay": Team(["ann", "bo", "cy"], "bo", peers=1, sources=["code"]),
            "risk": Team(["cy", "di"], "ed", deputy="di", sources=["infra", NOTES], file_opens=True),
            "web": Team(["ed", "flo"], "flo"),
        }

    def holder(self, person):
        return person, self.people[person]

    def holders(self, people):
        return {self.holder(each) for each in people if each}

    def sources_of(self, team):
        if team.sources is not None:
            return set(team.sources)
        named = any(NOTES in (each.sources or ()) for each in self.teams.values())
        return set(self.sources) - ({NOTES} if named else set())

    def teams_of(self, person):
        """The home team comes first."""
        named = [name for name, team in self.teams.items() if person in team.members]
        return list(dict.fromkeys(named + [name for name, team in self.teams.items() if person in team.roster]))

    def submit(self, report_id, week, author, lines, reflection, lead, peers):
        """The product chooses the reviewers. What follows from that choice is worked out here."""
        names = self.teams_of(author)
        home = self.teams[names[0]]
        teams = {
            name: (self.sources_of(team), self.holders(team.everyone) if team.open else None)
            for name, team in self.teams.items()
            if name in names
        }
        record = Submission(
            report_id,
            week,
            self.holder(author),
            lines,
            reflection,
            names[0],
            teams,
            self.sources_of(home),
            home.shares,
            {name: self.channel_of(name) for name in names},
        )
        readers = [lead, *peers, *home.roles, *(home.everyone if home.open else ())] if home.shares else [home.lead]
        record.reflection_readers = self.holders(readers)
        self.hand_to(record, lead, peers)
        return record

    def channel_of(self, name):
        team = self.teams[name]
        return team.in_chat.get("digest", f"C0DIGEST{name.upper()}" if team.file_opens else None)

    def hand_to(self, record, lead, peers):
        if record.peers_changed:
            assert self.holders(each for each in peers if each in self.people) <= record.reviewers, record
        record.reviewers = self.holders(each for each in (lead, *peers) if each in self.people)
        home = self.teams[record.home]
        if lead and lead in (home.lead, home.deputy):
            record.reflection_readers.add(self.holder(lead))

    def readable(self, record, person):
        """The markers of the parts that someone other than the author may read today."""
        me, through = self.holder(person), {}
        for name, (sources, members) in record.teams.items():
            team = self.teams[name]
            if person in team.roles or (me in (members or ()) and team.open and person in team.everyone):
                through[name] = sources
        home = self.teams[record.home]
        if me in record.reviewers and (me in home.named_peers or person in home.everyone | home.roles):
            through[record.home] = record.home_sources
        if not through:
            return set()
        sources = set().union(*through.values())
        parts = {marker for marker, needed in record.lines.items() if needed <= sources}
        return parts | ({record.reflection} if record.home in through and me in record.reflection_readers else set())

    def in_channel(self, record, name, channel):
        """The markers that the team's digest may put in a channel."""
        sources, members = record.teams.get(name, (set(), None))
        if members is None or not self.teams[name].open or record.channels[name] != channel:
            return set()
        shared = name == record.home and record.shared and self.teams[name].shares
        return {marker for marker, needed in record.lines.items() if needed <= sources} | {shared and record.reflection}

    def change(self):
        random, team = self.random, self.random.choice(list(self.teams.values()))
        person = random.choice(list(self.people))
        kind = random.choice(["members", "roster", "readers", "lead", "deputy", "open", "shares", "sources", "rename"])
        if random.random() < 0.15:
            self._leave_or_come(person)
        elif kind in ("members", "roster", "readers"):
            setattr(team, kind, sorted({*getattr(team, kind)} ^ {person}))
        elif kind in ("lead", "deputy"):
            if person not in (team.lead, team.deputy):
                setattr(team, kind, person)
        elif kind == "open":
            team.file_opens = not team.file_opens
        elif kind == "shares":
            team.shares = not team.shares
        elif kind == "sources":
            team.sources = random.choice([None, random.sample(self.sources, 1), random.sample(self.sources, 2)])
        else:
            old = self.sources[0]
            self.sources[0] += "x"
            for each in self.teams.values():
                each.sources = each.sources and [name + "x" if name == old else name for name in each.sources]

    def _leave_or_come(self, person):
        """A leaver comes back, or their id goes to someone else, with or without a gap."""
        if self.gone:
            person, holder = self.gone.popitem()
            self.people[person] = holder + self.random.randrange(2)
            self.random.choice(list(self.teams.values())).members.append(person)
        elif self.random.random() < 0.4:
            self.people[person] += 1
        elif all(team.lead != person for team in self.teams.values()):
            self.gone[person] = self.people.pop(person)
            for team in self.teams.values():
                team.deputy = None if team.deputy == person else team.deputy
                for people in (team.members, team.roster, team.readers):
                    people[:] = [each for each in people if each != person]

    def settings(self):
        tables = [
            ("people", {"id": each, "name": f"{each.title()} {n}", "emails": [f"{each}{n}@example.com"]})
            for each, n in self.people.items()
        ]
        tables.append(("people", {"id": ADMIN}))
        tables += [
            ("sources", {"name": each, "type": "notes" if each == NOTES else "git", "path": "."})
            for each in self.sources
        ]
        for name, team in self.teams.items():
            keys = {key: getattr(team, key) for key in ("members", "lead", "deputy", "readers", "sources")}
            keys |= {"peers": team.peers, "share_reflections": team.shares, "draft_at": "16:00"}
            channels = {
                "roster": f"C0ROSTER{name.upper()}",
                "digest": f"C0DIGEST{name.upper()}" if team.file_opens else None,
            }
            tables.append(("teams", {"id": name, **keys, **channels}))
        return f'admins = ["{ADMIN}"]\n' + "\n".join(
            f"[[{kind}]]\n"
            + "".join(f"{key} = {json.dumps(value)}\n" for key, value in keys.items() if value is not None)
            for kind, keys in tables
        )
