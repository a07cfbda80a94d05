"""The forms of an English verb."""

import re
from typing import Literal

Form = Literal["past", "gerund", "present"]

_IRREGULAR = """
beat:beat become:became begin:began bind:bound break:broke bring:brought broadcast:broadcast build:built buy:bought
cast:cast catch:caught choose:chose cut:cut deal:dealt do:did draw:drew drive:drove fall:fell feed:fed fight:fought
find:found forbid:forbade forget:forgot freeze:froze get:got give:gave go:went grow:grew hang:hung have:had hide:hid
hit:hit hold:held input:input keep:kept know:knew lay:laid lead:led leave:left let:let lose:lost make:made mean:meant
meet:met output:output overcome:overcame override:overrode overwrite:overwrote pay:paid put:put read:read
rebuild:rebuilt redo:redid rerun:reran resend:resent reset:reset rethink:rethought rethrow:rethrew rewind:rewound
rewrite:rewrote run:ran say:said see:saw seek:sought sell:sold send:sent set:set shed:shed shrink:shrank shut:shut
speak:spoke speed:sped spend:spent spin:spun split:split spread:spread steal:stole stick:stuck strike:struck
sweep:swept take:took teach:taught tear:tore tell:told think:thought throw:threw understand:understood undo:undid
unfreeze:unfroze unset:unset withdraw:withdrew write:wrote
"""
IRREGULAR_PAST = dict(pair.split(":") for pair in _IRREGULAR.split())
# A last consonant doubles after one stressed vowel: in any word of one syllable, and in these longer ones.
_DOUBLES = re.compile(
    r"(?:(?:re|un|pre)(?![aeiou]|.*e[lnr]$))?y?[^aeiouy]*(?:qu)?[aeiou][^aeiouwxy]"
    r"|.*(?:[^i]mit|[^f]fer|cur|trol|bug|bed|bid|forget|begin|mat|set|strap|lap|gram|put)"
)


def inflect(verb: str, form: Form) -> str:
    """Return a form of a lower-case verb: "ship" gives "shipped", "shipping" or "ships"."""
    if form == "past" and verb in IRREGULAR_PAST:
        return IRREGULAR_PAST[verb]
    if form != "gerund" and re.search(r"[^aeiou]y$", verb):
        return verb[:-1] + ("ied" if form == "past" else "ies")
    if form == "present":
        return "has" if verb == "have" else verb + ("es" if verb.endswith(("s", "x", "z", "ch", "sh", "o")) else "s")
    if verb.endswith("e"):
        if form == "past":
            return verb + "d"
        stem = verb if verb.endswith("ee") or verb == "be" else re.sub("ie$", "y", verb).removesuffix("e")
        return stem + "ing"
    last = verb[-1] if _DOUBLES.fullmatch(verb) else ""
    return verb + ("k" if verb.endswith("ic") else last) + ("ed" if form == "past" else "ing")
