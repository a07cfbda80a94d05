"""Takes tokens and passwords out of text before it is stored, shown or sent to a model."""

import re
from collections.abc import Collection
from dataclasses import replace
from functools import cache

from pipeline.domain.evidence import Evidence

MASK = "[secret]"

_KNOWN_FORMS = (
    r"-----BEGIN [A-Z ]*PRIVATE KEY-----[\s\S]*?(?:-----END [A-Z ]*PRIVATE KEY-----|$)"
    r"|(?<![A-Za-z0-9])(?:"
    r"(?:wrb_|gh[pousr]_|github_pat_|gl(?:pat|rt|dt|ptt)-|lin_(?:api|oauth)_|[sr]k_(?:live|test)_|ATATT|AIza|pypi-AgE)[\w=-]{16,}"
    r"|(?:npm|hf)_[A-Za-z0-9]{30,}|x(?:ox[a-z]|app)-\d[\w-]{10,}|sk-(?=[\w-]*\d)(?=[\w-]*[A-Za-z0-9]{20})[\w-]{20,}"
    r"|(?:AKIA|ASIA|LTAI|AKID)[A-Za-z0-9]{12,}|[tu]-g\d[A-Za-z0-9_.]{30,}|eyJ[\w-]{8,}\.eyJ[\w-]{8,}\.[\w-]*"
    r")"
    r"|(?:(?<=hooks\.slack\.com/services/)|(?<=/bot/v2/hook/))[\w/-]{16,}"
    r"|(?<=://)[^\s/:@]{1,64}:[^\s/@]{1,256}(?=@)"
)
_ASSIGNED = (
    r"(?i)((?:(?:pass(?:word|wd)|pwd|secret|token|(?:api|access|private|secret)[_ -]?key|密码|密钥|口令)"
    r"""["']?\s{0,3}[:=：是为]\s{0,3}["']?|\bBearer\s))"""
    # A value with both letters and digits, and no call or variable: "token: refresh on expiry" is prose.
    r"""(?=[!-~]{0,64}\d)(?=[!-~]{0,64}[a-z])(?![$<{\[]|[\w.]{1,64}\()[!#-%(-+\--:<-~]{8,}"""
)
_LONG_RUN = r"(?<![\w/.=#+-])[A-Za-z0-9][A-Za-z0-9+]{31,}={0,2}(?![\w/-])"
"""A long run of letters and digits, but not within an address or a path, whose ids look just as random."""


def mask_known(text: str) -> str:
    """Return the text with tokens of known formats masked. These are certain, so a person's own words get this too."""
    return _pattern(_KNOWN_FORMS).sub(MASK, text)


def mask(text: str, secrets: Collection[str] = ()) -> str:
    """Return the text with known tokens and likely secrets masked.

    Likely secrets are the bot's own `secrets`, values given to a name such as “password”, and long random strings.
    """
    if len(text) < 6:
        return text
    for secret in secrets:
        text = text.replace(secret, MASK)
    # Most text has no run long enough to be any of these, and a board has 100,000 titles.
    if not _pattern(r"[!-~]{8}").search(text):
        return text
    text = _pattern(_ASSIGNED).sub(rf"\1{MASK}", mask_known(text))
    return _pattern(_LONG_RUN).sub(lambda run: MASK if _looks_random(run[0]) else run[0], text)


def mask_evidence(evidence: Evidence, secrets: Collection[str] = ()) -> Evidence:
    """Return the evidence with `mask` applied to its free text."""

    def clean(text: str) -> str:
        return mask(text, secrets)

    tracking = evidence.tracking
    if tracking and tracking.obstacles:
        obstacles = tuple(replace(each, title=clean(each.title)) for each in tracking.obstacles)
        tracking = replace(tracking, obstacles=obstacles)
    if tracking and (tracking.parent or tracking.milestone):
        parent = tracking.parent and replace(tracking.parent, title=clean(tracking.parent.title))
        tracking = replace(tracking, parent=parent, milestone=clean(tracking.milestone))
    notes = tuple(replace(note, text=clean(note.text)) for note in evidence.notes)
    cleaned = (clean(evidence.title), clean(evidence.detail), clean(evidence.branch), clean(evidence.project))
    subjects = tuple(map(clean, evidence.subjects))
    before = (evidence.title, evidence.detail, evidence.branch, evidence.project)
    if (cleaned, notes, subjects, tracking) == (before, evidence.notes, evidence.subjects, evidence.tracking):
        return evidence
    title, detail, branch, project = cleaned
    evidence = replace(evidence, title=title, detail=detail, branch=branch, project=project)
    return replace(evidence, notes=notes, subjects=subjects, tracking=tracking)


def _looks_random(run: str) -> bool:
    """Return whether a run looks like a key. A hash has one letter case, and a CamelCase name has long words."""
    digits, changes = sum(map(str.isdigit, run)), len(re.findall(r"[a-z][A-Z0-9]", run))
    return digits >= 2 and not run.islower() and changes >= len(run) / 7 and not re.search("[a-z]{8}", run)


@cache
def _pattern(source: str) -> re.Pattern[str]:
    return re.compile(source, re.ASCII)
