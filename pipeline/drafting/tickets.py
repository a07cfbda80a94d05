"""Ticket keys such as PAY-212, told apart from UTF-8 and its kind by where they stand."""

import re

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


def _is_key(key: str) -> bool:
    return key.partition("-")[0] not in _STANDARDS.split()


def split_ticket(title: str) -> tuple[str, str] | None:
    """Return the key that opens or closes a title, and the title without it."""
    if (match := _LEADING.match(title)) and _is_key(key := match[1] or match[2]):
        return key, title[match.end() :]
    if (match := _TRAILING.search(title)) and _is_key(match[1]):
        return match[1], title[: match.start()]
    return None


def referred_ticket(text: str, branch: str) -> str:
    """Return the key that a description says it closes, or else that a branch is named after."""
    return next(filter(_is_key, _REFERRED.findall(text) + _IN_BRANCH.findall(branch)), "")


def possible_tickets(title: str, detail: str, branch: str) -> list[str]:
    """Return every key that a change may belong to, for a tracker to confirm. A branch's may be in lower case."""
    in_branch = re.findall(r"(?<![A-Z\d])[A-Z][A-Z\d]{1,9}-[1-9]\d{0,6}(?![A-Z\d])", branch.upper())
    return [*mentioned_tickets(title), *_REFERRED.findall(detail)] or in_branch


def mentioned_tickets(title: str) -> list[str]:
    """Return everything that looks like a key. It is one only if other evidence uses it as one."""
    return re.findall(_KEY, title)
