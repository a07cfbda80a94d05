"""Keeps the record of who may read each revision, and the search index with it."""

import logging
from dataclasses import replace

from pipeline.access.readership import readership_at_upgrade
from pipeline.domain.report import Report
from pipeline.organisation import Organisation
from storage.db import Database, Store

log = logging.getLogger(__name__)

_IN_A_TRANSACTION = 200


def index_shared(store: Store, report: Report) -> None:
    """Let history and search find the revision that is shared now, or nothing if none is."""
    shared = store.reports.revision(report.id, report.shared)
    store.search.keep_lines(report.id, shared[0] if shared else None)
    store.readerships.index(report)


def record_older_revisions(db: Database, org: Organisation) -> None:
    """Give a record to each revision that has none. A migration cannot, since it does not know the settings."""
    with db.read() as store:
        waiting = store.readerships.unrecorded()
    if waiting:
        log.info("Recording who may read %d earlier revisions. This is needed once.", len(waiting))
    for first in range(0, len(waiting), _IN_A_TRANSACTION):
        with db.write() as store:
            for report_id, number in waiting[first : first + _IN_A_TRANSACTION]:
                _record_older(store, org, report_id, number)


def _record_older(store: Store, org: Organisation, report_id: str, number: int) -> None:
    live, frozen = store.reports.get(report_id), store.reports.revision(report_id, number)
    if live is None or frozen is None:
        return
    submitted = frozen[0]
    # A reviewer who was replaced after Submit was replaced in the live report only.
    last = replace(submitted, lead=live.lead, peers=live.peers) if number == live.revision else submitted
    store.readerships.keep(report_id, number, readership_at_upgrade(last, org, submitted.lead))
    if number == live.shared:
        index_shared(store, live)
