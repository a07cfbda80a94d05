"""Turns a span of history into evidence."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from datetime import datetime

from pipeline.domain.anchor import Anchor, AnchorKind
from pipeline.domain.changed_files import CHANGELOGS, matches
from pipeline.domain.evidence import Actor, Evidence, EvidenceKind, Role, stable_id
from pipeline.domain.period import Span
from pipeline.sources.git.checkout import Checkout
from pipeline.sources.git.copies import Copies
from pipeline.sources.git.diffs import Diff, read_changed_lines, read_notes, sample_paths
from pipeline.sources.git.forge import Forge
from pipeline.sources.git.history import LIST_COMMITS, History, Identity, moment
from pipeline.sources.git.landing import RECENT, Bundle, Landings, innermost
from pipeline.sources.git.messages import (
    as_list,
    names_a_release,
    opening,
    parse_pull,
    picked_from,
    result_in,
    reverted_in,
    subjects_in,
    tracker_keys,
    without_numbers,
)
from pipeline.sources.git.refs import Refs, Tag
from pipeline.sources.git.reverts import Reverts
from pipeline.sources.git.runner import safe_line

_RELEASE_TAG = re.compile(r"(?i)(?!.*(dev\d*$|nightly|snapshot|canary)).*(\d\.\d|(^|[/_-])v\d|^release.*\d)")
"""A tag that holds a version number and is not that of an automatic build."""


def read_evidence(
    checkout: Checkout, refs: Refs, forge: Forge, *, source: str, span: Span, now: datetime
) -> tuple[tuple[Evidence, ...], History]:
    """Return everyone's evidence for the span, and the history that was loaded to find it."""
    git = refs.with_mailmap(checkout.git)
    moves = checkout.reflog(f"refs/heads/{refs.default}")
    tagged = [tag.sha for tag in refs.tags if moment(tag.time) in span]
    with git.output(*LIST_COMMITS, stdin=refs.tips) as listing:
        history = History(git, listing, int(span.start.timestamp()) - RECENT)
        landings = Landings(history, refs, moves, span, now, forge)
        settled: list[str] | None = None
        # Older commits can change what landed in the span, so load more until that stops changing.
        while landings.in_span != settled or history.missing_parents(landings.in_span) or landings.undecided():
            settled = landings.in_span
            history.load(settled)
            messages = "\n".join(history.commits[sha].message for sha in settled)
            if not history.deepen(
                [*settled, *landings.undecided()], [*tagged, *picked_from(messages), *reverted_in(messages)]
            ):
                break
            landings = Landings(history, refs, moves, span, now, forge)
    return _Reader(history, landings, forge, source=source, now=now, shallow=checkout.shallow).evidence(), history


class _Reader:
    """Builds the evidence for a span from a loaded history."""

    def __init__(
        self, history: History, landings: Landings, forge: Forge, *, source: str, now: datetime, shallow: bool
    ) -> None:
        self._history = history
        self._nodes = history.nodes
        self._commits = history.commits
        self._landings = landings
        self._forge = forge
        self._source = source
        self._project = (forge.web or source).partition("://")[2].lower() or source
        self._now = now
        self._shallow = shallow

        landed, in_span = landings.of, landings.in_span
        self._candidates = dict.fromkeys(sha for sha in in_span if not self._nodes[sha].is_merge)
        for sha in history.merges_without_parents(self._candidates) if shallow else ():
            del self._candidates[sha]
        self._tags = [tag for tag in landings.refs.tags if tag.time in landings.times and _RELEASE_TAG.match(tag.name)]
        # A merge after the span still says which commits belong together.
        wanted = [*in_span, *(tag.sha for tag in self._tags)]
        later = [via for sha in wanted if sha in landed and (via := landed[sha].via)] + landings.side_merges()
        merges = [sha for sha in dict.fromkeys(in_span + later) if self._nodes[sha].is_merge]
        taggers = [tag.tagger for tag in self._tags if tag.tagger]
        history.load(wanted + later, taggers)
        self._copies = Copies(history, self._landings, self._candidates)
        self._bundles = self._landings.bundles(merges)
        self._bundle_of = innermost(self._bundles, self._nodes)
        self._squashes = {
            sha: Bundle(frozenset([sha]), "", sha, pull)
            for sha in self._candidates
            if (self._landings.is_direct(sha) or (self._commits[sha].committer.bot and sha not in self._bundle_of))
            and (pull := parse_pull(self._commits[sha].message))
            and (pull.forge or forge.numbers_pulls_with(pull.label[0]))
            and not (landings.is_on_long_lived(sha) and landings.was_merged_in_a_fork(pull, sha))
        }
        self._bundle_of |= self._squashes
        self._promoted = {
            sha: squash
            for sha, squash in self._copies.squashed.items()
            if sha not in self._bundle_of and self._is_another_pull(sha, squash)
        }
        """The pull requests on a shared branch that landed in a squash of it. Each stays a piece of work."""
        reverts = Reverts(history, self._candidates, self._bundles, self._diff)
        self._undoes = {sha: targets for sha in self._candidates if (targets := self._reverted_by(sha, reverts))}

    def evidence(self) -> tuple[Evidence, ...]:
        """Return the commits, pull requests, merges, backports and releases of the span."""
        copies = self._copies
        left = [sha for sha, squash in copies.squashed.items() if not self._nodes[sha].is_merge]
        left = [sha for sha in left if sha in self._candidates or copies.squashed[sha] in self._candidates]
        shas = [sha for sha in {**self._candidates, **dict.fromkeys(left)} if sha not in copies.original][::-1]
        merged = ((each, self._nodes[each.merge].committed) for each in self._bundles if each.merge)
        members: dict[Bundle, list[str]] = {bundle: [] for bundle, time in merged if time in self._landings.times}
        for sha in shas:
            if (bundle := self._bundle_of.get(sha)) and bundle.merge and sha not in copies.squashed:
                members.setdefault(bundle, [])
        for bundle, own in members.items():
            inside = (sha for sha in bundle.members if self._bundle_of[sha] is bundle)
            own += [sha for sha in inside if not self._nodes[sha].is_merge]
            own.sort(key=lambda sha: (self._nodes[sha].committed, self._nodes[sha].written, sha))
        self._history.load([*shas, *(sha for own in members.values() for sha in own)])

        sizes = read_changed_lines(self._history.git, {sha: self._diff(sha) for sha in shas})
        found = {sha: self._commit(sha, sizes.get(sha, 0)) for sha in shas}
        bundled = {bundle: self._bundle_evidence(bundle, own) for bundle, own in members.items() if own}
        series = {found[sha].id: [self._diff(sha)] for sha in shas if not found[sha].part_of}
        series |= {each.id: [self._diff(sha) for sha in members[bundle]] for bundle, each in bundled.items()}
        notes = read_notes(self._history.git, series)
        evidence = [*found.values(), *bundled.values(), *self._backports(), *map(self._release, self._tags)]
        evidence += self._untagged_releases()
        return tuple(replace(each, notes=notes[each.id]) if each.id in notes else each for each in evidence)

    def _is_another_pull(self, sha: str, squash: str) -> bool:
        """Return whether the commit is a pull request of its own, and one of several commits in the squash."""
        own, whole = (parse_pull(self._nodes[each].subject) for each in (sha, squash))
        is_one_of_several = any(each != sha and into == squash for each, into in self._copies.squashed.items())
        return own is not None and is_one_of_several and not (whole and whole.label == own.label)

    def _diff(self, sha: str) -> Diff:
        # The oldest commit of a shallow clone has no parent, so Git shows it as adding every file.
        return Diff() if self._shallow and not self._nodes[sha].parents else self._copies.diffs.get(sha, Diff())

    def _base_evidence(self, sha: str) -> Evidence:
        """Return a commit's evidence with only its title, link and times."""
        commit, node, landed = self._commits[sha], self._nodes[sha], self._landings.time(sha)
        return Evidence(
            id=stable_id(EvidenceKind.COMMIT, sha),
            source=self._source,
            kind=EvidenceKind.COMMIT,
            ref=sha,
            title=commit.subject,
            label=sha[:7],
            url=self._forge.commit(sha),
            occurred_at=moment(min(node.written, landed or node.written)),
            fetched_at=self._now,
            finished_at=None if landed is None else moment(landed),
            touched_at=moment(node.committed),
        )

    def _commit(self, sha: str, changed_lines: int) -> Evidence:
        commit, diff = self._commits[sha], self._diff(sha)
        landed_as = self._copies.squashed.get(sha, sha)
        told_as = sha if sha in self._promoted else landed_as
        bundle, own_bundle = self._bundle_of.get(told_as), self._bundle_of.get(sha)
        actors = self._actors(commit.author, self._coauthors(sha))
        if self._landings.is_direct(sha) and not bundle:
            actors += self._merger(commit.committer, actors)
        squash = stable_id(EvidenceKind.COMMIT, told_as) if told_as != sha else None
        landed = self._landings.time(landed_as)
        anchors = [*self._anchors(sha), *self._anchors(told_as), *self._bundle_anchors(bundle)]
        addresses = [account.name for account in actors[0].accounts]
        title, body = self._own_words(sha)
        listed = as_list(body, addresses)
        return replace(
            self._base_evidence(sha),
            title=title,
            actors=actors,
            anchors=tuple(dict.fromkeys(anchors)),
            finished_at=None if landed is None else moment(landed),
            part_of=stable_id(bundle.kind, bundle.merge) if bundle and bundle.merge else squash,
            branch=own_bundle.branch if own_bundle else "",
            detail=opening(listed),
            subjects=subjects_in(listed),
            tickets=tracker_keys(title, body),
            result="" if commit.author.bot else result_in(commit.subject, commit.body),
            paths=sample_paths(file.path for file in diff.files),
            size=len(diff.files),
            changed_lines=changed_lines,
            undoes=tuple(stable_id(EvidenceKind.COMMIT, each) for each in self._undoes.get(sha, ())),
            reversals=tuple(map(moment, self._reversals(landed_as))),
        )

    def _own_words(self, sha: str) -> tuple[str, str]:
        """Return a commit's subject and body. Where a forge worded a squash's subject, its title takes that place."""
        commit = self._commits[sha]
        pull = parse_pull(commit.message)
        if pull and pull.title and (pull.forge or sha in self._squashes) and not commit.subject.startswith(pull.title):
            return pull.title, commit.body.removeprefix(pull.title).strip()
        return commit.subject, commit.body

    def _coauthors(self, sha: str) -> list[Identity]:
        """Return a commit's co-authors.

        A maintainer who rebased someone's pull request, added a trailer and merged it is the merger, not a co-author.
        Nor is someone who only wrote a pull request that this commit carries to another branch, nor a reviewer
        whose suggestion it applies.
        """
        commit, bundle = self._commits[sha], self._bundle_of.get(sha)
        if commit.applies_a_suggestion:
            return []
        merger = self._commits[bundle.merge].author if bundle and bundle.pull and bundle.merge else None
        carried = {self._nodes[each].email for each, squash in self._promoted.items() if squash == sha}
        others = [who for who in commit.coauthors if who.email not in carried]
        return [who for who in others if not (merger and who.email == commit.committer.email == merger.email)]

    def _anchors(self, sha: str) -> Iterator[Anchor]:
        """Yield a commit's anchors: one that survives a rebase, and others that survive a new message or a squash."""
        node = self._nodes[sha]
        yield AnchorKind.CHANGE.of(stable_id(node.email, str(node.written), without_numbers(node.subject)))
        for diff in (self._diff(sha), None if sha in self._promoted else self._copies.totals.get(sha)):
            if diff and diff.files:
                yield AnchorKind.PATCH.of(diff.content)

    def _bundle_anchors(self, bundle: Bundle | None) -> list[Anchor]:
        """Return the anchor that all the commits of a pull request or a branch share."""
        if bundle and bundle.pull:
            return [AnchorKind.PULL.of(f"{self._project}{bundle.pull.label}")]
        return [AnchorKind.BRANCH.of(self._project, bundle.branch or bundle.merge)] if bundle else []

    def _bundle_evidence(self, bundle: Bundle, members: Sequence[str]) -> Evidence:
        """Return the evidence of a pull request or a merge. Its author owns the fork, or wrote most commits."""
        assert bundle.merge
        sha, pull = bundle.merge, bundle.pull
        merge, plain = self._commits[sha], self._base_evidence(sha)
        new = [each for each in members if each not in self._copies.original]
        # A backport is the work of whoever copied it, and gives its first author nothing new.
        writers = [self._commits[each].author for each in new] or [self._commits[each].committer for each in members]
        # A maintainer who adds the changelog's entry does not become the author.
        of_code = [
            each
            for each in new
            if not all(matches(file.path, (*CHANGELOGS.split(),)) for file in self._diff(each).files)
        ]
        counts = Counter(who.email for who in [self._commits[each].author for each in of_code] or writers)
        main_author = max(writers, key=lambda who: (not who.bot, counts[who.email]))
        # A pull request from a fork is its owner's, however many commits a maintainer adds before merging it.
        if pull and pull.owner not in ("", self._forge.owner):
            main_author = next((who for who in writers if who.goes_by(pull.owner) and not who.bot), main_author)
        actors = self._actors(main_author, [*writers, *(who for each in new for who in self._coauthors(each))])
        if pull or self._landings.is_direct(sha):
            actors += self._merger(merge.committer if sha in self._squashes else merge.author, actors[:1])
        title = (pull and pull.title) or merge.subject
        return replace(
            plain,
            id=stable_id(bundle.kind, sha),
            kind=bundle.kind,
            ref=pull.label if pull else sha,
            title=title,
            label=pull.label if pull else plain.label,
            url=self._forge.pull(pull.label, sha, pull.forge) if pull else plain.url,
            occurred_at=min(self._base_evidence(each).occurred_at for each in members),
            actors=actors,
            anchors=tuple(self._bundle_anchors(bundle)),
            branch=bundle.branch,
            detail=opening(merge.body),
            tickets=tracker_keys(title, merge.body),
            result="" if main_author.bot else result_in(title, merge.body),
            paths=sample_paths(dict.fromkeys(file.path for each in members for file in self._diff(each).files)),
            repeats=not new,
        )

    def _backports(self) -> Iterator[Evidence]:
        """Yield each landed copy of an earlier commit, credited to the person who copied it."""
        for sha, original in self._copies.original.items():
            if sha in self._candidates and sha in self._landings.of and not self._landings.follows(sha, original):
                commit = self._commits[sha]
                # In a squash the forge is the committer, and the author is whoever made the copy. A bot's backport is
                # nobody's work.
                copier = commit.author if sha in self._squashes else commit.committer
                if not copier.bot:
                    anchors = (*self._anchors(sha), *self._anchors(original))
                    yield replace(self._base_evidence(sha), actors=self._actors(copier), anchors=anchors, repeats=True)

    def _untagged_releases(self) -> Iterator[Evidence]:
        """Yield the release that each squash of a long-lived branch names, where no tag records it."""
        tagged = {tag.sha for tag in self._landings.refs.tags if _RELEASE_TAG.match(tag.name)}
        for sha in self._copies.branch_squashes:
            if sha not in tagged and names_a_release(title := self._own_words(sha)[0]):
                # The work in it was told when it landed, so its co-authors and its files are left out.
                yield replace(self._base_evidence(sha), title=title, actors=self._actors(self._commits[sha].author))

    def _release(self, tag: Tag) -> Evidence:
        commit, via = self._commits[tag.sha], self._landings.of[tag.sha].via
        people = [self._history.mapped[tag.tagger]] if tag.tagger else []
        people += [commit.author, commit.committer, *([self._commits[via].author] if via else [])]
        name = safe_line(tag.name)
        return Evidence(
            id=stable_id(EvidenceKind.RELEASE, tag.name, tag.sha),
            source=self._source,
            kind=EvidenceKind.RELEASE,
            ref=name,
            title=name,
            label=name,
            url=self._forge.tag(tag.name, tag.sha),
            occurred_at=moment(tag.time),
            fetched_at=self._now,
            actors=self._actors(next((who for who in people if not who.bot), people[0])),
            anchors=(AnchorKind.RELEASE.of(self._project, name),),
            finished_at=moment(tag.time),
        )

    def _actors(self, author: Identity, others: Iterable[Identity] = ()) -> tuple[Actor, ...]:
        coauthors = {who.email: who for who in others if who.email != author.email}.values()
        return self._history.actor(Role.AUTHOR, author), *(self._history.actor(Role.COAUTHOR, who) for who in coauthors)

    def _merger(self, who: Identity, writers: Iterable[Actor]) -> tuple[Actor, ...]:
        """Return `who` as the merger, or nothing if they are a bot or one of the writers."""
        merger = self._history.actor(Role.MERGER, who)
        return () if who.bot or any(each.accounts == merger.accounts for each in writers) else (merger,)

    def _reverted_by(self, sha: str, reverts: Reverts) -> list[str]:
        """Return the commits that this one reverts. A revert that a squash only lists was undone within it."""
        title, body = self._own_words(sha)
        targets = reverts.undone_by(sha, title, body.partition("\n* ")[0] if sha in self._squashes else body)
        return [self._copies.original.get(each, each) for each in targets]

    def _reversals(self, sha: str, seen: frozenset[str] = frozenset()) -> list[int]:
        """Return the times when the commit was reverted and restored, in order.

        Once a commit has landed, only a revert that lands on the same branch counts, or on the default branch if the
        commit was on its way there.
        """
        times: list[int] = []
        landing = self._landings.of.get(sha)
        for revert, targets in self._undoes.items():
            if sha in targets and revert not in seen and revert not in self._copies.original:
                landed_as = self._copies.squashed.get(revert, revert)
                undone = self._landings.of.get(landed_as)
                if not landing or (undone and undone.line == landing.line) or self._landings.follows(landed_as, sha):
                    time = undone.time if landing and undone else self._nodes[revert].written
                    times += [time, *self._reversals(revert, seen | {sha})]
        return sorted(times)
