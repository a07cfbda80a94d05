import pytest

from pipeline.language.measurements import find_result


def hyperfine(winner, factor, loser):
    return f"Summary\n  {winner} ran\n    {factor} times faster than {loser}\n\n"


@pytest.mark.parametrize(
    ("description", "result"),
    [
        (hyperfine("sync (rev = HEAD)", "113.53 ± 6.87", "sync (rev = HEAD~)"), "113× faster"),
        (hyperfine("'./pay.new'", "1.35 ± 0.17", "'./pay.old'"), "1.35× faster"),
        (hyperfine("HEAD~", "1.01 ± 0.02", "HEAD") + hyperfine("HEAD~0", "2.50 ± 0.10", "HEAD~1"), "2.50× faster"),
        ("The bundle is now 40% smaller.", "40% smaller"),
        ("Cache the rates.\n\nThis drops the time of an export from\n~850ms to ~320ms.", "850 ms → 320 ms"),
        ("- Raise the timeout\n- Peak memory goes from 1.1GB to 200MB", "1.1 GB → 200 MB"),
        ("This gives a 4.5x speedup.", "4.5× faster"),
        ("It reduces memory usage by about 30%.", "30% less memory"),
        ("批量写入后，耗时降低了约40%。", "耗时降低 40%"),
        ("吞吐量提升3倍", "吞吐量提升 3 倍"),
        ("接口耗时从850ms降到320ms", "850 ms → 320 ms"),
    ],
)
def test_a_measured_gain_becomes_a_short_phrase(description, result):
    assert find_result(description) == result


@pytest.mark.parametrize(
    "description",
    [
        hyperfine("HEAD~", "1.56 ± 0.11", "HEAD"),
        hyperfine("HEAD", "2.00 ± 0.10", "HEAD~") + hyperfine("old", "1.50 ± 0.10", "new"),
        hyperfine("HEAD", "1.15 ± 0.12", "HEAD~"),
        hyperfine("gzip", "9.00 ± 0.10", "brotli"),
        "It now runs 3% faster.",
        "The time drops from 23.009s to 22.997s.",
        "The time goes from 900ms to 2s.",
        "This should be 2x faster.",
        "A 5-10x speedup.",
        "Reduce the shutdown timeout from 5s to 1s.",
        "Reduce the time between polls from 5s to 1s.",
        "We now use gzip, which is 10x faster than brotli.",
        "> Parsing is now 2x faster.",
        "Commit f279894 made this 2x faster, and now we use it.",
        "Bumps [orjson](https://example.com) from 3.1 to 3.2.\n\nParsing is now 2x faster.",
        "预计耗时降低 40%",
        "超时时间从30秒缩短到5秒",
        "价格降低 40%",
        "",
    ],
)
def test_losses_noise_hopes_settings_and_quotations_are_no_result(description):
    assert find_result(description) == ""
