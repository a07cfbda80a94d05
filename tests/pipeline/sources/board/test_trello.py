"""Trello's JSON export."""

import json
from datetime import UTC, date, datetime

import pytest

from pipeline.domain.evidence import Obstacle, Status
from pipeline.domain.people import Account

LISTS = ["Ideas", "Doing", "Done 🎉", "Done (March)", "Signed off", "Shelf"]


def card(name, column, **more):
    return {"id": name, "name": name, "idList": column, "idMembers": ["m1"], "due": None, **more}


def moved(name, day, column):
    data = {"card": {"id": name}, "listAfter": {"id": column, "name": column}}
    return {"type": "updateCard", "date": f"2026-04-{day:02}T10:00:00.000Z", "data": data}


def april(day):
    return datetime(2026, 4, day, 10, tzinfo=UTC)


@pytest.fixture
def trello(board):
    def read(cards, actions=(), **settings):
        board.file = board.folder / "board.json"
        export = {
            "name": "Payments",
            "lists": [{"id": name, "name": name, "closed": name == "Shelf"} for name in LISTS],
            "members": [{"id": "m1", "fullName": "Ann Li", "username": "annli"}, {"id": "m2", "fullName": "Bo Chen"}],
            "cards": cards,
            "actions": sorted(actions, key=lambda each: each["date"], reverse=True),
        }
        return board.of("\ufeff" + json.dumps(export), **settings)

    return read


def test_a_card_is_finished_when_it_last_arrived_among_the_finished(trello):
    moves = [(1, "Doing"), (2, "Done 🎉"), (6, "Doing"), (8, "Done 🎉"), (10, "Done (March)")]
    reading = trello(
        [card("a", "Done (March)", idShort=7, shortUrl="https://trello.example/c/a", closed=True)],
        [moved("a", *each) for each in moves],
    )
    [found] = reading.evidence
    assert (found.finished_at, found.tracking.started_at) == (april(8), april(1))
    assert (found.label, found.url, found.project) == ("#7", "https://trello.example/c/a", "Payments")
    assert found.actors[0].accounts == (Account.called("Ann Li"), Account.called("annli"))
    assert Account.called("Bo Chen") in reading.known_accounts


def test_a_move_that_the_export_no_longer_holds_gives_no_time(trello):
    [found] = trello([card("a", "Signed off", dateLastActivity=str(april(8)))], done=["Signed off"]).evidence
    assert (found.tracking.status, found.finished_at) == (Status.DONE, None)


def test_a_card_that_is_marked_complete_is_finished_wherever_it_is(trello):
    tick = {"date": str(april(9)), "data": {"card": {"id": "b"}, "old": {"dueComplete": False}}}
    cards = [card("a", "Doing", dueComplete=True, dateCompleted=str(april(8))), card("b", "Ideas", dueComplete=True)]
    assert [each.finished_at for each in trello(cards, [tick]).evidence] == [april(8), april(9)]


def test_unfinished_cards_are_the_plan_unless_they_are_put_away(trello):
    plan = card(
        "a", "Ideas", due="2026-04-16T20:00:00.000Z", labels=[{"name": "P1"}, {"name": "Blocked"}, {"name": ""}]
    )
    others = [card("b", "Doing", closed=True), card("c", "Shelf"), card("d", "Ideas", isTemplate=True)]
    [found] = trello([plan, *others], timezone="Asia/Shanghai").evidence
    assert (found.tracking.due, found.tracking.priority) == (date(2026, 4, 17), 1)
    assert found.tracking.obstacles == (Obstacle(),)


def test_the_owner_has_unassigned_cards_but_not_those_of_someone_who_left(trello):
    cards = trello([card("a", "Doing", idMembers=[]), card("b", "Doing", idMembers=["gone"])], owner="bo").evidence
    assert [[who.name for who in each.actors] for each in cards] == [["bo"], []]


def test_a_card_that_cannot_be_read_is_named(trello):
    reading = trello([card("a", "Doing"), card("b", "Nowhere"), card("c", "Doing", due="soon"), None])
    assert len(reading.evidence) == 1
    assert "cards “b”, “c” and “4” could not be read" in reading.gap.en


@pytest.mark.parametrize("text", ['{"cards": [', '{"issues": []}', "[]", "[" * 5000], ids=range(4))
def test_other_json_is_not_an_empty_board(board, text):
    board.file = board.folder / "board.json"
    board.save(text)
    assert "not a whole Trello export" in board.cause()
