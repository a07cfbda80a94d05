"""Ticket keys such as PAY-212, told apart from UTF-8 and its kind by where they stand."""

import re
from collections.abc import Sequence
from functools import partial

_STANDARDS = """
AES ANSI ARM ASCII BASE CHACHA COVID CP CRC CVE CWE DDR ECMA ERC EIP ES EUC FIPS GB GBK GHSA GLM GMT GPL AGPL LGPL GPT
HTTP IEC IEEE IPV ISO JDK JEP JSR KOI LATIN MD MPEG OAUTH PCI PEP PKCS PSR QWEN RFC RS RSA SHA SM SOC SSL TLS UCS USB
UTC UTF WCAG WIN WINDOWS
"""
_KEY = r"(?<![A-Za-z\d-])[A-Z][A-Z\d]{1,9}-[1-9]\d{0,6}(?![A-Za-z\d]|[.-]\d)"
_LEADING = re.compile(rf"[\[(【]({_KEY})[\])】][:：]?\s*|({_KEY})(?:\s*[:：|]\s*| [-–] | (?=\S+ |[^\x00-\x7f])|$)")
_TRAILING = re.compile(rf"\s*[\[(（【](?:(?:[Ff]ixes|[Cc]loses|[Rr]efs?):? )?({_KEY})[\])）】]\.?$")
_REFERRED = re.compile(rf"\b(?i:close[sd]?|fix(?:e[sd])?|resolve[sd]?|refs?|ticket|issue|jira|part of):? +({_KEY})")
_IN_BRANCH = re.compile(rf"(?:^|/)({_KEY})")

_REPOSITORY = r"[A-Za-z\d_.-]{1,100}(?:/[A-Za-z\d_.-]{1,100}){1,20}"
_NAMED = rf"(?:{_KEY}|(?<![A-Za-z\d&/.-])(?:{_REPOSITORY})?#\d{{1,9}}(?![A-Za-z\d]))"
"""A tracker's key, or a forge's issue: #12, acme/web#12."""
_LINK = re.compile(
    r"\[([^\[\]\n]{0,300})\]\((https?://[^\s)]{1,500})[^)\n]{0,300}\)|<?(https?://[!#-'*-;=?-~]{1,500})>?"
)
_KEY_IN_ADDRESS = re.compile(rf"(?:/browse/|/issues?/|[?&]selectedIssue=)({_KEY})")
_ISSUE_IN_ADDRESS = re.compile(r"https?://[^/]+/([\w./-]+?)(?:/-)?/(?:issues|work_items)/(\d{1,9})\b", re.ASCII)
_LIST = rf"{_NAMED}(?:(?:[ ,;&、，/]{{1,5}}(?:and )?| ?[和及] ?){_NAMED})*"
_IS_FOR = re.compile(
    r"(?i:(?<![a-z])(?:clos(?:e[sd]?|ing)|fix(?:e[sd]|ing)?|resolv(?:e[sd]?|ing)|implement(?:s|ed)?|address(?:es)?"
    r"|completes?|refs?|references?|tickets?|issues?|jira|linear|story|task|part of|relate[sd] to"
    r"|(?:described|requested|reported|specified) in)(?::? +|:)(?:(?:issue|ticket)s? +)?)"
    rf"(?P<english>{_LIST})|(?:修复|解决|关闭|实现|关联|需求|缺陷|任务|工单)[了:： ]{{0,3}}(?P<chinese>{_LIST})"
)
_ALONE = re.compile(
    rf"[\s>+\d.|-]{{0,12}}(?:[^:：#|】]{{1,30}}[:：|】]\s{{0,9}})?({_LIST})(?:[\s.。|]*$| ?[:：] ?| [-–—] | ?[(（])"
)
"""A line that is only a list of tickets, perhaps after a label or before a title."""
_IS_ANOTHER = re.compile(
    r"(?i)(?<![a-z])(?:depend\w*|block\w*|follow\w*|see|unlike|similar|like|introduced|caused|regress\w*|supersede\w*"
    r"|after|before|since|later|future|todo|scope|known|separate\w*|workaround|upstream|stack|example|not|[a-z]+n't)"
    r"(?![a-z])|依赖|阻塞|后续|参见|参考|引入|类似|例如|不|没|未"
)
"""Words that make a ticket some other work than this."""
_QUOTED = re.compile(r"^\s*(?:>|[-*] \[ \])|\be\.g\.")
"""Someone else's words, a box that is not ticked, or a template's example."""
_LONGEST_LINE = 2000


def _is_key(key: str) -> bool:
    return key.partition("-")[0] not in _STANDARDS.split()


def split_ticket(title: str) -> tuple[str, str] | None:
    """Return the key that opens or closes a title, and the title without it."""
    if (match := _LEADING.match(title)) and _is_key(key := match[1] or match[2]):
        return key, title[match.end() :]
    if (match := _TRAILING.search(title)) and _is_key(match[1]):
        return match[1], title[: match.start()]
    return None


def referred_ticket(text: str, named: Sequence[str], branch: str) -> str:
    """Return the key that a change says it is for, or else that its branch is named after."""
    return next(filter(_is_key, [*_REFERRED.findall(text), *named, *_IN_BRANCH.findall(branch)]), "")


def possible_tickets(title: str, detail: str, named: Sequence[str], branch: str) -> list[str]:
    """Return every key that a change may belong to, for a tracker to confirm."""
    return [*mentioned_tickets(title), *_REFERRED.findall(detail), *named] or _keys_in_branch(branch)


def named_tickets(title: str, description: str, branch: str) -> list[str]:
    """Return the tickets that a whole description says its change is for: PAY-212, #12 or acme/web#12.

    They follow a word such as “fixes”, or have a line to themselves. Where nothing else names a ticket, the only one
    that is linked to counts too.
    """
    found = _after_a_keyword(title)
    linked: list[str] = []
    is_elsewhere = is_under_heading = False
    for written in description.splitlines():
        if not written.strip() or _QUOTED.search(written):
            continue
        in_links: list[str] = []
        line = _LINK.sub(partial(_ticket_in_link, found=in_links), written[:_LONGEST_LINE])
        line = re.sub(r"[*`]|\[[xX]\]|[\[\]]", "", re.sub(r"\bGH-(?=\d)", "#", line))
        alone = _ALONE.match(line)
        if alone and not (is_elsewhere or _IS_ANOTHER.search(line[: alone.start(1)])):
            found += re.findall(_NAMED, alone[1])
        found += _after_a_keyword(line)
        linked += in_links if in_links and not (is_elsewhere or _IS_ANOTHER.search(line)) else []
        # A heading holds until the next one, and a line that ends in a colon for the list after it.
        if (is_heading := bool(re.match(r"#+ ", line))) or line.rstrip().endswith((":", "：")):
            is_elsewhere, is_under_heading = bool(_IS_ANOTHER.search(line)), is_heading
        elif not (alone or is_under_heading or re.match(r"\s*(?:[-*+]|\d+\.) ", written)):
            is_elsewhere = False
    if not (found or mentioned_tickets(title) or _keys_in_branch(branch)) and len(set(linked)) == 1:
        found = linked
    return [each for each in dict.fromkeys(found) if _is_key(each)]


def _after_a_keyword(line: str) -> list[str]:
    found = []
    for match in _IS_FOR.finditer(line):
        clause = re.split(r"[.,;，。；]| and | but ", line[max(0, match.start() - 60) : match.start()])[-1]
        found += [] if _IS_ANOTHER.search(clause) else re.findall(_NAMED, match["english"] or match["chinese"])
    return found


def _ticket_in_link(link: re.Match[str], found: list[str]) -> str:
    """Return the ticket that a link leads to, and add it to `found`; or else return the link's text."""
    address = link[2] or link[3]
    if key := _KEY_IN_ADDRESS.search(address):
        found.append(key[1])
    elif issue := _ISSUE_IN_ADDRESS.match(address):
        found.append(f"{issue[1]}#{issue[2]}")
    else:
        return link[1] or "…"
    return found[-1] + ("," if address.endswith(",") else "")


def _keys_in_branch(branch: str) -> list[str]:
    """A branch's key may be in lower case."""
    return re.findall(r"(?<![A-Z\d])[A-Z][A-Z\d]{1,9}-[1-9]\d{0,6}(?![A-Z\d])", branch.upper())


def mentioned_tickets(title: str) -> list[str]:
    """Return everything that looks like a key. It is one only if other evidence uses it as one."""
    return re.findall(_KEY, title)
