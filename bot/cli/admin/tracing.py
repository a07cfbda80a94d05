"""`weekly-report trace` and `weekly-report replay`."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, datetime
from pathlib import Path
from textwrap import indent

from bot.cli import stored
from bot.cli.output import say
from bot.cli.selection import period_argument, stored_settings
from bot.settings import UsageError
from handlers.core.context import Services
from handlers.drafts.composing import replay_report
from pipeline.authoring.compare import differences
from pipeline.domain.config import nearest
from pipeline.domain.item import Item
from pipeline.domain.people import Person
from pipeline.domain.report import Report
from pipeline.output.outline import heading
from pipeline.writing.trace import Step
from storage.db import Store
from storage.reports import Transition
from storage.traces import DraftTrace


def trace(config: Path | None, name: str) -> None:
    with _opened(config, name) as (_, store, report, _person):
        events = [(each.at, _transition(each)) for each in store.reports.history(report.id)]
        for step in store.traces.of(report.id):
            events += [(step.at, _drafted(step.drafted))] if step.drafted else []
            events += [(step.at, _call(step.call))] if step.call else []
    lines = [f"{_utc(at)}  {text}" for at, text in sorted(events, key=lambda event: event[0])]
    say(heading(report, "en"), f"Report {report.id}, mode {report.mode.kind}: {report.mode.reason}", "", *lines)


def replay(config: Path | None, name: str) -> None:
    with _opened(config, name) as (services, store, report, person):
        found = differences(report, replay_report(services, store, report, person))
    lines = [_line("-", item, report) for item in found.removed]
    lines += [_line(sign, item, report) for pair in found.changed for sign, item in zip("-+", pair, strict=True)]
    lines += [_line("+", item, report) for item in found.added]
    key = "- is the stored report, and + is what the rules make of its evidence now."
    say(heading(report, "en"), *([key, *lines] if lines else ["The rules make the same report of its evidence now."]))


@contextmanager
def _opened(config: Path | None, name: str) -> Iterator[tuple[Services, Store, Report, Person]]:
    """Yield the stored report that `name` means: a report's id, or PERSON:WEEK."""
    with stored.opened(stored_settings(config)) as services, services.db.read() as store:
        who, _, week = name.partition(":")
        report = store.reports.get(name)
        person = store.people.get(report.person if report else who)
        if person is None:
            known = nearest(who, sorted(services.org.everyone))
            raise UsageError(f"“{name}” is not a listed person's report. Write one as ann:2026-W15. {known}")
        period = report.period if report else period_argument(week, services.clock(), services.org, person)
        report = store.reports.find(person.id, period)
        if report is None:
            raise UsageError(f"{person.name} has no stored report for {period.id}. Name a week, as in {who}:last.")
        yield services, store, report, person


def _utc(moment: datetime) -> str:
    return f"{moment.astimezone(UTC):%F %T}Z"


def _transition(step: Transition) -> str:
    return f"{step.old_state or 'begun'} → {step.new_state}, by {step.actor or 'the bot'}: {step.reason}"


def _drafted(step: DraftTrace) -> str:
    states = []
    for each in step.sources:
        read = f", read {_utc(each.fetched_at)}" if each.fetched_at else ""
        states.append(f"    {each.name}: {each.state}{read}" + (f" ({each.cause.en})" if each.cause else ""))
    rules = f"    rules: {step.lines} lines from {step.evidence} pieces of evidence in {step.rule_seconds:.2f} s"
    return "\n".join([f"sources read in {step.read_seconds:.2f} s", *states, rules])


def _call(step: Step) -> str:
    tokens = f"{step.prompt_tokens} + {step.reply_tokens} tokens"
    parts = [f"{step.purpose} by {step.model} in {step.seconds:.2f} s, {tokens}: {step.outcome}"]
    if step.fault:
        parts.append(f"    fault: {step.fault.reason}" + (f" (HTTP {step.status})" if step.status else ""))
    for label, text in (("prompt", step.prompt), ("reply", step.reply)):
        if text:
            parts += [f"    {label}:", indent(text, " " * 6)]
    parts += [f"    rejected, {each.rule} ({each.words}): {each.text}" for each in step.rejections]
    return "\n".join(parts)


def _line(sign: str, item: Item, report: Report) -> str:
    kept = report.item(item.id)
    touched = "  (by the author's hand)" if sign == "-" and kept and kept.held else ""
    return f"{sign} {item.field}: {item.text}{touched}"
