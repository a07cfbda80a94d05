"""What people had begun under any release is finished after the upgrade, from the buttons that they had."""

import pytest

from pipeline.domain.report import State
from tests.fakes.feishu.client import FeishuForm
from tests.office import REFLECTION, Office
from tests.storage.formats import unfinished

THOUGHT = "Exporting a sample first showed two missing columns."


@pytest.fixture(params=sorted(unfinished.FOLDER.glob("*.json")), ids=lambda kept: kept.stem)
def office(request, tmp_path):
    with unfinished.PLATFORMS[request.param.stem.partition("-")[2]]() as fake:
        office = unfinished.work(Office(tmp_path, fake))
        unfinished.restore(office, request.param)
        yield office
        office.close()


def test_a_friday_goes_on_from_its_old_buttons(office):
    (anns,), (to_review, bos) = office.ann.messages, office.bo.messages
    office.open()

    office.ann.click("Submit for review", message=anns)
    assert REFLECTION in office.bo.wait_for("login p95").text
    office.bo.click("Approve", message=to_review)
    assert (office.report().state, office.report("cy").state) == (State.TL_APPROVAL, State.FINAL)

    if office.fake.service == "feishu":
        (card,) = (each for each in office.fake.tenant.members[office.bo.id].timeline if each.is_form)
        form = FeishuForm(card, office.bo._inner._press, office.bo.quirks)
    else:
        form = office.bo.click("Add reflection", message=bos)
    assert form.fill({"takeaway": THOUGHT}).submit().closed
    assert office.report("bo").reflection == THOUGHT
