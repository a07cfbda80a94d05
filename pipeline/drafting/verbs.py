"""Turns the imperative of an English subject into "Fixed …" or "fixing …", and leaves all else alone."""

import re
from functools import cache
from typing import Literal

Form = Literal["past", "gerund"]

# These lead a subject as verbs, unless the next word shows otherwise.
_VERBS = """
accept activate adapt add address adjust adopt align allow annotate append apply assert assign attach authenticate
automate avoid await backfill backport bind bring bump bypass calculate cancel cap catch centralise centralize change
clamp clarify classify clean clear clip close coerce collapse collect combine compare compile complete compress
compute configure connect consolidate constrain consume convert correct cover create customize cut debounce declare
decode decouple decrease dedupe deduplicate defer define delegate delete deliver deny deploy deprecate derive describe
destroy detach detect determine disable disallow discard dismiss dispatch distinguish downgrade drop eliminate embed
emit emphasize enable encode encrypt endorse enforce enhance enrich ensure escape evaluate exclude expand explain
expose extend extract fetch finalize find finish fix flatten flush forbid force generalize generate get give guard
handle harden hide hoist honor honour identify ignore implement improve include increase infer inherit initialise
initialize inject inline insert install integrate intercept introduce invalidate investigate invoke isolate keep
launch let lift limit localize lower maintain make manage mark memoize mention migrate minimize mitigate modernize
modify move narrow normalise normalize notify offer omit optimise optimize organize overhaul override paginate
parallelize parametrize parse pass pause persist pick pin polish populate prefer preload prepare prepend preserve
prevent prioritize promote propagate protect provide prune publish put qualify raise read reapply rebuild recognize
recommend reconcile reconnect recover recreate redact redesign redo reduce refactor refine reformat refresh refuse
regenerate register reimplement reinstate reject relax reload relocate remember remove rename render reopen reorder
reorganize repair rephrase replace require reset resize resolve respect restart restore restrict restructure resume
retain retire retrieve return reuse revamp revert revise revoke reword rework rewrite run sanitize save secure send
separate serialize serve set ship shorten show shrink silence simplify skip soften solve sort specify speed split
stabilise stabilize standardize start stop streamline strengthen strip submit support suppress swap switch synchronize
take teach terminate throttle throw tidy tighten tolerate translate treat trim truncate trust try tune turn tweak
unblock undo unescape unify unlock unpin unwrap update upgrade use validate verify warn widen wire wrap write
"""
# These are nouns as often: "Cache invalidation", "Release notes".
_NOUNS_TOO = """
access archive audit batch block build bundle cache call capture check copy count crash default design display document
download export fail fall filter format forward group hash help import index issue label link list load lock log map
mask match measure merge mock mount open order patch point port print process profile queue record redirect release
report request retry review rotate route scan schedule scope search select share sign store stream surface sync
tag test trace track transform trigger upload wait
"""
_IRREGULAR = """
bind:bound bring:brought build:built catch:caught cut:cut fall:fell find:found forbid:forbade get:got give:gave
hide:hid keep:kept let:let make:made override:overrode put:put read:read rebuild:rebuilt redo:redid reset:reset
rewrite:rewrote run:ran send:sent set:set shrink:shrank speed:sped split:split take:took teach:taught throw:threw
undo:undid write:wrote
"""
_DOUBLING = """
cap clip cut defer drop embed emit forbid format get infer let log map omit pin prefer put reformat reset run scan set
ship skip split stop strip submit swap tag trim unpin unwrap wrap
"""
# Only these are safe after "and": in "add create and delete endpoints" there is one verb.
_SECOND_VERB = re.compile(
    r"(?P<before>\S+)(?P<joint>,? and |[,;] )(?P<verb>add|allow|avoid|clarify|drop|enable|enhance|ensure|expose|fix"
    r"|handle|harden|implement|improve|introduce|keep|make|optimize|preserve|prevent|reduce|refactor|remove|rename"
    r"|consolidate|deprecate|disable|expand|extend|integrate|migrate|normalize|refine|register|resolve|restrict|validate"
    r"|replace|restore|simplify|soften|unify|use|[a-z]+(?= (?:the|an?|its|their|all|related|docs|tests) ))(?= \S)"
)
_SUBORDINATE = re.compile(r"\b(to|that|should|can|will|must|not|when|if|so|lets?)\b")
_ADVERB = re.compile(r"(?:also|only|further|better|re-|[a-z]{4,}ly) ?", re.IGNORECASE)
_AFTER_A_NOUN = re.compile(
    r"(is|are|was|were|has|have|of|now|can|cannot|can't|should|must|will|does|doesn't|did|fails|failed"
    r"|crashes|breaks|hangs|works|not|no longer(?! needed| used| necessary| required| relevant| exist)"
    r"|(button|page|endpoint|dialog|screen|command|flow)s?(?=$|,| (?:for|in|on|to|with|and|is|not)\b))\b",
    re.IGNORECASE,
)
_AFTER_A_VERB = re.compile(
    r"(\d+(?= [a-z])"
    r"|an?|the|all|any|each|every|its|their|our|this|these|only|both|more|some|whether|if|that|how|why|when|back|up|out"
    r"|new|missing|failed|invalid|empty|unknown|unused|stale|old|expired|multiple|[a-z]+[^s\W]s(?= (to|in|on|by|with"
    r"|from|as|after|before|when|per|at)\b))\b|[`'\"]",
    re.IGNORECASE,
)
_TAKES_FOR = ("allow", "prepare", "optimize", "optimise", "adjust", "adapt", "warn")
_CLAUSE = re.compile(
    r"\b(is|are|was|were|has|have|now|no longer|can|cannot|could|may|might|should|must|will|would|does|do|did|\w+n't"
    r"|fails|crashes|breaks|hangs|returns|throws|raises|shows|causes|ignores|uses|gets|loses)\b(?!$)",
    re.IGNORECASE,
)


@cache
def _forms() -> dict[str, tuple[str, str]]:
    """The past and the gerund of each verb."""
    irregular = dict(pair.split(":") for pair in _IRREGULAR.split())
    doubling = set(_DOUBLING.split())
    forms = {}
    for verb in (_VERBS + _NOUNS_TOO).split():
        stem = verb + verb[-1] if verb in doubling else verb.removesuffix("e")
        past = stem[:-1] + "ied" if re.search(r"[^aeiou]y$", stem) else stem + "ed"
        forms[verb] = irregular.get(verb, past), stem + "ing"
    return forms


@cache
def _bases() -> dict[str, str]:
    """The verb behind each of "fix", "fixes" and "fixed"."""
    bases = {past: verb for verb, (past, _) in _forms().items()}
    common = ("add", "allow", "improve", "implement", "introduce", "make", "prevent", "remove", "resolve", "update")
    bases |= {f"{verb}s": verb for verb in (*common, "support")}
    return bases | {"fixes": "fix"} | {verb: verb for verb in _forms()}


@cache
def _ambiguous() -> frozenset[str]:
    return frozenset(_NOUNS_TOO.split())


def leading_verb(text: str) -> tuple[str, str, str] | None:
    """The adverb, the verb's base form and the rest, if the text surely opens with a verb."""
    adverb = _ADVERB.match(text)
    for start in (0, adverb.end()) if adverb else (0,):
        word, _, rest = text[start:].partition(" ")
        verb = _bases().get(word.lower())
        if not verb or not rest or _AFTER_A_NOUN.match(rest) or (word.isupper() and not text.isupper()):
            continue
        if rest.startswith("for ") and verb not in _TAKES_FOR:
            continue
        if verb not in _ambiguous() or start or _AFTER_A_VERB.match(rest):
            return text[:start], verb, rest
    return None


def may_be_verb(text: str) -> bool:
    """Whether the first word could be a verb, known or not."""
    word, _, rest = text.lower().partition(" ")
    return (word in _bases() and not _AFTER_A_NOUN.match(rest)) or bool(
        re.search(r"(ize|ise|ify|ate|ing|ly)$|^(don't|never|no|always|also|only)$", word)
        or re.match(r"(an?|the|all|it) ", rest)
    )


def is_clause(text: str) -> bool:
    """Whether it is a statement ("login fails on Safari") and not a thing ("login failure")."""
    return bool(_CLAUSE.search(re.split(r" (?:when|if|that|which|where|after|while) ", text)[0]))


def conjugate(text: str, form: Form) -> str | None:
    """The text with its leading verb in that form and in lower case, or None if no verb surely leads it."""
    column = form == "gerund"
    text = re.sub(r"(?i)^(\w+ly )?clean(?=up (?!of|for|\w+ (?:is|fails)))", r"\g<0> ", text)
    if negative := re.match(r"(?:don't|do not|never|no longer) (\w+)( .+)", text, re.IGNORECASE):
        forms = _forms().get(negative[1].lower())
        return f"stopped {forms[1]}{negative[2]}" if forms and form == "past" else None
    if pair := re.match(r"(\w+) and (\w+ .+)", text):
        forms, second = _forms().get(pair[1].lower()), conjugate(pair[2], form)
        return f"{forms[column]} and {second}" if forms and second and pair[1].lower() not in _ambiguous() else None
    found = leading_verb(text)
    if not found:
        return None
    adverb, verb, rest = found
    written = text[len(adverb) :].partition(" ")[0].lower()

    def follow(match: re.Match[str]) -> str:
        under_another_verb = _SUBORDINATE.search(rest[: match.end(1)])
        has_object = re.match(r" (?:the|an?|its|their) ", rest[match.end() :])
        if (
            under_another_verb
            or (match["before"].lower() in _forms() and not has_object)
            or match["verb"] not in _forms()
        ):
            return match[0]
        return match["before"] + match["joint"] + _forms()[match["verb"]][column]

    if written == verb:
        rest = _SECOND_VERB.sub(follow, rest)
    if verb == "support" and not adverb:
        return f"{_forms()['add'][column]} support {rest if rest.startswith('to ') else 'for ' + rest}"
    return f"{adverb.lower().removeprefix('also ')}{_forms()[verb][column]} {rest}"
