"""The model's and Feishu's clients keep the HTTP policy. `test_http.py` shows the same for sources."""

from datetime import UTC, datetime, timedelta
from email.utils import format_datetime

import pytest

from pipeline.clients.errors import Fault
from pipeline.clients.feishu import Failure, FeishuClient, FeishuError
from pipeline.clients.policy import MOST_BYTES
from pipeline.writing.polish import InMemoryVerdictCache, polish
from tests.fakes.model import FakeModel, error
from tests.fakes.service import Reply, Service, route
from tests.samples import report_of

NOW = datetime(2026, 4, 10, 16, tzinfo=UTC)


@pytest.mark.parametrize(
    ("status", "seconds", "waits", "fault"),
    [(429, 20, [20], None), (503, 20, [20], None), (429, -20, [0], None), (429, 3600, [], Fault.LIMITED)],
    ids=["limited", "unavailable", "already past", "beyond the deadline"],
)
def test_the_model_is_asked_again_at_the_date_in_retry_after(monkeypatch, time_machine, status, seconds, waits, fault):
    slept = []
    monkeypatch.setattr("tenacity.nap.time.sleep", slept.append)
    time_machine.move_to(NOW, tick=False)
    with FakeModel() as endpoint:
        endpoint.script = [error(status, Retry_After=format_datetime(NOW + timedelta(seconds=seconds), usegmt=True))]
        model = endpoint.connect(max_seconds=120)
        polished = polish(report_of(progress=["Added CSV export"]), model, {}, InMemoryVerdictCache())
    assert (slept, len(endpoint.requests)) == (waits, 1 + len(waits))
    assert [step.fault for step in polished.steps] == [fault]


class PaddedFeishu(Service):
    """Gives a valid answer of any size."""

    @route("POST", "/open-apis/auth/v3/tenant_access_token/internal")
    def tenant_token(self, request):
        return {"code": 0, "tenant_access_token": self.token, "expire": 7200}

    @route("GET", "/open-apis/padded", "size")
    def padded(self, request):
        return Reply(200, b'{"code": 0, "data": {"whole": true}}'.ljust(int(request.query["size"])))


def test_a_feishu_reply_is_read_up_to_the_size_limit_and_refused_beyond_it():
    with PaddedFeishu() as service:
        client = FeishuClient("cli_app", "secret", service.url)
        assert client.call("GET", "/padded", {"size": MOST_BYTES}) == {"whole": True}
        with pytest.raises(FeishuError) as caught:
            client.call("GET", "/padded", {"size": MOST_BYTES + 1})
    assert caught.value.failure is Failure.UNAVAILABLE
    assert f"larger than {MOST_BYTES // 2**20} MB" in caught.value.cause.en
    assert [each.method for each in service.requests] == ["POST", "GET", "GET"]
