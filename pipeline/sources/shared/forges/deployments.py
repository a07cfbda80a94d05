"""Finds out whether merged pull requests were deployed."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from pipeline.clients.http import HttpError, Problem
from pipeline.domain.period import Span
from pipeline.sources.shared.forges.api import Api
from pipeline.sources.shared.forges.facts import Facts, PullFacts
from pipeline.sources.shared.forges.replies import Deployment, Repository
from pipeline.sources.shared.forges.requests import ForgeResource, Requests, singly


class _Merge(NamedTuple):
    repository: Repository
    facts: PullFacts
    deployments: list[Deployment]
    """The last one to each environment."""


def mark_deployed(
    api: Api, requests: Requests, found: Sequence[Facts], span: Span, environments: Sequence[str]
) -> None:
    """Set `deployed` on the span's merges, by each environment's last deployment in it, so that a rollback counts."""

    def merges_in(facts: Facts) -> list[PullFacts]:
        return [each for each in facts.pulls if each.pull.merged_at and each.pull.merged_at in span]

    def last_deployments(facts: Facts) -> Iterator[Deployment]:
        return filter(None, (api.last_deployment(facts.repository, each, span.end) for each in environments))

    def compare(merge: _Merge) -> list[None]:
        known = merge.facts.deployed_in
        merge.facts.deployed_in = {each.sha: known[each.sha] for each in merge.deployments if each.sha in known}
        answers = {_holds(api, merge, each) for each in merge.deployments}
        if True in answers:
            merge.facts.deployed = True
        # What was merged into another branch may have been deployed under another hash, so it stays unknown.
        elif answers == {False} and merge.facts.pull.target == merge.repository.default_branch:
            merge.facts.deployed = False
        return []

    resource = ForgeResource.DEPLOYMENTS
    merging = [
        each for each in found if (it := each.repository).has_pipelines and it.has_deployments and merges_in(each)
    ]
    answers = requests.ask(resource, singly(last_deployments), merging, lambda it: it.repository.path)
    merges = [
        _Merge(facts.repository, each, answer.items)
        for facts, answer in zip(merging, answers, strict=True)
        for each in (merges_in(facts) if answer.items and not answer.error else ())
        if each.pull.landed_as
    ]
    requests.ask(resource, singly(compare), merges, lambda it: it.repository.path)


def _holds(api: Api, merge: _Merge, deployment: Deployment) -> bool | None:
    """Return whether the deployed commit holds the merge, or None if one of the two commits is gone."""
    pull, known, sha = merge.facts.pull, merge.facts.deployed_in, deployment.sha
    if sha == pull.landed_as:
        return True
    if deployment.succeeded_at and pull.merged_at and deployment.succeeded_at < pull.merged_at:
        return False
    if sha not in known:
        try:
            known[sha] = api.contains(merge.repository, sha, pull.landed_as)
        except HttpError as error:
            if error.problem not in (Problem.NOT_FOUND, Problem.REFUSED):
                raise
    return known.get(sha)
