"""Finds the verb that leads an English subject and changes its form. Where it may be a noun, nothing changes."""

import re
from collections.abc import Callable
from functools import cache, lru_cache
from typing import NamedTuple

from pipeline.language.inflection import IRREGULAR_PAST, Form, inflect

# These lead a subject as verbs, unless the next word shows otherwise.
_VERBS = """
abort accept activate adapt add address adjust adopt align allocate allow alter amend annotate append apply ask assert
assign assume attach augment authenticate automate avoid await backfill backport begin bind bring bump bypass calculate
cancel cap carry catch centralise centralize change choose clamp clarify classify clean clear clip close coerce
collapse collect combine compare compile complete compress compute configure connect consider consolidate constrain
consume convert correct cover create customize cut debounce declare decode decouple decrease dedupe deduplicate defer
define delegate delete deliver demonstrate deny deploy deprecate derive describe destroy detach detect determine
differentiate disable disallow discard discover dismiss dispatch dispose distinguish downgrade drain drop eliminate
embed emit emphasize enable encode encrypt endorse enforce enhance enrich ensure erase escape evaluate evict exclude
exempt expand expect explain expose extend extract fetch fill finalize find finish fix flatten flush fold forbid force
generalize generate get give guard handle harden have hide highlight hoist honor honour identify ignore implement
improve include incorporate increase indicate infer inherit initialise initialize inject inline insert install
instantiate integrate intercept interrupt introduce invalidate invert investigate invoke isolate join keep know launch
learn leave let leverage lift limit localize loosen lower maintain make manage mark memoize mend mention migrate minify
minimize mitigate modernize modify move narrow normalise normalize notify obey offer omit optimise optimize organize
overhaul override overwrite paginate parallelize parametrize parse pass pause perform permit persist pick pin polish
populate preallocate prefer preload prepare prepend preserve prevent prioritize prohibit promote propagate protect
provide prune publish put qualify raise randomize read reapply rearrange rebuild recognize recommend reconcile
reconnect recover recreate redact redesign redo reduce refactor refer refine reformat refresh refuse regenerate
register regroup reimplement reinstate reintroduce reject relax reload relocate rely remember remove rename render
reopen reorder reorganize repair rephrase replace require rerun resend reset reshape reshuffle resize resolve respect
respond restart restore restrict restructure resume retain rethrow retire retrieve return reuse revamp revert revise
revisit revoke reword rework rewrap rewrite run sanitize satisfy save say secure send separate serialize serve set ship
shorten show shrink silence simplify simulate skip soften solve sort specify speed split stabilise stabilize
standardize start stop streamline strengthen strip submit suggest support suppress swap switch synchronize take teach
tell terminate throttle throw tidy tighten tolerate translate treat trim truncate trust try tune turn tweak unblock
undo unescape unify unlock unpin unset unwrap update upgrade use validate verify warn widen wire wrap write
"""
# These are verbs before an object and its complement: "Log errors at debug level", but not "Log rotation".
_MOSTLY_VERBS = """
call capture check copy display document export format forward import load log map mask match merge point print push
record redirect report retry route share store surface sync track trigger wait watch
"""
# These are nouns as often: "Cache invalidation", "Release notes". Only the next word can show a verb.
_NOUNS_TOO = """
access archive audit batch block build bundle cache count crash default design download fail fall filter group hash
help index issue link list lock measure mock mount open order patch port process profile queue release request review
rotate scan schedule scope search select sign stream tag test trace transform upload
"""
_SURE, _MOSTLY, _EITHER = (frozenset(each.split()) for each in (_VERBS, _MOSTLY_VERBS, _NOUNS_TOO))
_KNOWN = _SURE | _MOSTLY | _EITHER
_DETERMINER = r"(?:the|an?|its|their|every) "
# Any other word is a verb by its ending, or by the article after it, unless it is one of these that go there too.
_NO_VERBS = """
about above across after again against almost along already also although and are around as at be because before
behind below between beyond both but by can could despite either else even except first for from half hence here how
however if in inside instead into just like may maybe might must near neither never next nor not now of off often on
once onto or otherwise out outside over per quite rather should since so still such than that then there therefore
though through to today twice under unless unlike until upon via were what whatever when whenever where wherever
whether which whichever while who why will with within without would yet bug error issue note problem todo wip
given broken
"""
_COMPOUND = r"(?:back|clean|look|set|speed)(?=up)|(?:shut|tear)(?=down)|(?:fall|roll)(?=back)|work(?=around)"
_UNLISTED_VERB = re.compile(
    rf"[a-z]{{4,}}ize |(?!\w*(?:[^s]s|ed|ing|ly) |(?:(?:{_COMPOUND})\w+|{'|'.join(_NO_VERBS.split())}) )"
    rf"[a-z]{{2,}} (?:(?:up|down|back|around) )?{_DETERMINER}"
)
# "Setup the hooks" is "Set up the hooks", and its past is not "Setuped".
_RUN_TOGETHER = re.compile(
    rf"^(?:\w+ly )?(?:(?:{_COMPOUND})(?=\w+ {_DETERMINER})|clean(?=up (?!of|for|\w+ (?:is|fails)))|fall(?=back to ))",
    re.IGNORECASE,
)
# Only these are safe after a bare "and": in "fix the header and return type" there is one verb.
_SAFE_SECOND = re.compile(
    r"add|allow|avoid|drop|enable|enhance|ensure|expose|fix|handle|harden|implement|improve|introduce|keep|make|preserve"
    r"|prevent|reduce|refactor|remove|rename|disable|expand|extend|refine|register|resolve|restrict|replace|restore"
    r"|soften|use|\w+(?:ize|ify|ate)"
)
_SECOND_VERB = re.compile(r"(?P<before>\S+)(?P<joint>,? and |[,;] )(?P<verb>[a-z]+)(?= \S)")
_OBJECT = re.compile(rf" (?:{_DETERMINER}|(?:it|them|what) )")
_SUBORDINATE = re.compile(r"\b(to|that|should|can|will|must|not|when|if|so|lets?)\b")
_ADVERB = re.compile(r"(?:also|always|only|further|better|re-|[a-z]{4,}ly) ?", re.IGNORECASE)
_NEGATIVE = re.compile(
    r"(?:don['’]?t|do not|never|no longer) ((?:always |even |[a-z]{4,}ly )?)([a-z]+)( .+)", re.IGNORECASE
)
_AFTER_A_NOUN = re.compile(
    r"(is|are|was|were|has|have|of|now|can|cannot|can't|should|must|will|does|doesn't|did|fails|failed"
    r"|crashes|breaks|hangs|works|not|no longer(?! needed| used| necessary| required| relevant| exist)"
    r"|(button|page|endpoint|dialog|screen|command|flow)s?(?=$|,| (?:for|in|on|to|with|and|is|not)\b))\b",
    re.IGNORECASE,
)
_AFTER_A_VERB = re.compile(
    r"(\d+(?= [a-z])"
    r"|an?|the|all|any|each|every|its|their|our|this|these|only|both|more|some|whether|if|that|how|why|when|back|up|out"
    r"|(?:around|down) (?:an?|the)|new|missing|failed|invalid|empty|unknown|unused|stale|old|expired|multiple"
    r"|[a-z]+[^s\W]s(?= (to|in|on|by|with|from|as|after|before|when|per|at)\b))\b|[`'\"]",
    re.IGNORECASE,
)
_IDENTIFIER = re.compile(r"\S*(?:[a-z][A-Z]|\w[_.]\w|\(\))")
_SECOND_WORD = re.compile(r"\S+ ([a-z]+) (?!(?:after|and|at|during|for|from|in|of|on|to|when|with) )")
_COMPLEMENT = re.compile(
    r"(?P<object>.*?)(?:^| )(?:(?:to|as|in|on|at|by|with|within|from|into|across|via|through|during|per|when|if|before"
    r"|after|instead) |(?:once|again|first|together|[a-z]{3,}ly)$)"
)
# What makes one compound noun with the word before it: "import error on Windows", "load balancer in each zone".
_HEAD_OF_A_COMPOUND = re.compile(
    r"(?:\w+(?:[st]ion|ment|ure|ing|ity|[^v]er|or)|bug|issue|problem|crash|leak|timeout|conflict|miss|time|path|order"
    r"|level|format|name|size|status|mode|logic|job|task|support|option|feature|progress|history|list|view|file)s?\b",
    re.IGNORECASE,
)
_TAKES_FOR = ("allow", "prepare", "optimize", "optimise", "adjust", "adapt", "warn", "check", "wait", "ask")
_CLAUSE = re.compile(
    r"\b(is|are|was|were|has|have|now|no longer|can|cannot|could|may|might|should|must|will|would|does|do|did|\w+n't"
    r"|fails|crashes|breaks|hangs|returns|throws|raises|shows|causes|ignores|uses|gets|loses)\b(?!$)",
    re.IGNORECASE,
)


class LeadingVerb(NamedTuple):
    adverb: str
    verb: str
    """Its base form, however it was written."""
    rest: str


@cache
def _bases() -> dict[str, str]:
    """Return the base verb for each inflected form, such as "fix" for "fixes", "fixing" and "fixed"."""
    common = "add allow fix improve implement introduce make prevent remove resolve support update"
    bases = {inflect(verb, "past"): verb for verb in (*_KNOWN, *IRREGULAR_PAST)}
    bases |= {inflect(verb, "present"): verb for verb in common.split()}
    bases |= {inflect(verb, "gerund"): verb for verb in ("add", "fix", "implement", "improve", "remove", "update")}
    return bases | {verb: verb for verb in _KNOWN}


@cache
def _third_persons() -> frozenset[str]:
    return frozenset(inflect(verb, "present") for verb in _SURE)


@lru_cache(maxsize=4096)
def leading_verb(text: str) -> LeadingVerb | None:
    """Return the verb that the text opens with, or None if it is not surely one."""
    adverb = _ADVERB.match(text)
    for start in (0, adverb.end()) if adverb else (0,):
        word, _, rest = text[start:].partition(" ")
        verb = _bases().get(word.lower()) or (word.lower() if _UNLISTED_VERB.match(f"{word.lower()} {rest}") else "")
        if not verb or not rest or _AFTER_A_NOUN.match(rest) or (word[1:] != word[1:].lower() and not text.isupper()):
            continue
        is_gerund = word.endswith("ing") and word.lower() != verb
        if (rest.startswith("for ") and verb not in _TAKES_FOR) or (is_gerund and _tells_more(rest)):
            continue
        if verb in _SURE or start or _AFTER_A_VERB.match(rest) or _is_verb_before(verb, rest):
            return LeadingVerb(text[:start], verb, rest)
    return None


def _tells_more(rest: str) -> bool:
    """Return whether the first word only opens a subject, as in "Adding a card fails" or "Import of rates failed"."""
    return is_clause(rest) or bool(re.search(r"\bfail(?:s|ed|ures?)\b", rest.split(" when ")[0]))


def _is_verb_before(word: str, rest: str) -> bool:
    if word not in _MOSTLY:
        return word.endswith("ize")
    if _tells_more(rest):
        return False
    if rest.startswith("for ") or _IDENTIFIER.match(rest):
        return True
    if word == "log" and re.match(r"(?:error|warning)s? (?:when|if) ", rest):
        return True
    found = _COMPLEMENT.match(rest)
    return bool(found and found["object"] and not _HEAD_OF_A_COMPOUND.fullmatch(found["object"]))


def _may_be_verb(text: str) -> bool:
    """Whether the first word could be a verb, known or not."""
    word, _, rest = text.lower().partition(" ")
    return (word in _bases() and not _AFTER_A_NOUN.match(rest)) or bool(
        re.search(r"(ize|ise|ify|ate|ing|ly)$|^(don't|never|no|always|also|only)$", word)
        or re.match(r"(an?|the|all|it) ", rest)
    )


def is_clause(text: str) -> bool:
    """Return whether the text is a statement ("login fails on Safari") and not a thing ("login failure")."""
    return bool(_CLAUSE.search(re.split(r" (?:when|if|that|which|where|after|while) ", text)[0]))


def names_a_thing(text: str) -> bool:
    """Return whether the text surely fits after "Fixed" or "Added": it is neither an action nor a statement."""
    second = _SECOND_WORD.match(text)
    acts = _IDENTIFIER.match(text) and second and second[1] in _third_persons()
    return not (acts or is_clause(text) or _may_be_verb(text))


def set_apart(text: str) -> str:
    """Return the text with a leading verb and its particle as two words."""
    return _RUN_TOGETHER.sub(r"\g<0> ", text)


def conjugate(text: str, form: Form, form_of: Callable[[LeadingVerb], Form] | None = None) -> str | None:
    """The text with its verbs in that form and in lower case, or None if no verb surely leads it.

    `form_of` chooses the form of each verb after the first.
    """
    if negative := _NEGATIVE.match(text):
        adverb, verb, rest = negative.groups()
        is_base = verb in _KNOWN or (verb.islower() and not re.search(r"(?:[^s]s|ed|ing|ly)$|^(?:an?|the)$", verb))
        rest = _SECOND_VERB.sub(lambda match: _following(match, lambda _: form), rest)
        return f"stopped {adverb}{inflect(verb, 'gerund')}{rest}" if is_base and form == "past" else None
    if pair := re.match(r"(\w+) and (\w+ .+)", text):
        first, second = pair[1].lower(), leading_verb(pair[2])
        if second and (first in _SURE or (first in _KNOWN and _OBJECT.match(f" {second.rest}"))):
            return f"{inflect(first, form)} and {conjugate(pair[2], form)}"
        return None
    lead = leading_verb(text)
    if not lead:
        return None
    adverb, verb, rest = lead
    if is_imperative(text, lead):
        rest = _SECOND_VERB.sub(lambda match: _following(match, form_of or (lambda _: form)), rest)
    if verb == "support" and not adverb:
        return f"{inflect('add', form)} support {rest if rest.startswith('to ') else 'for ' + rest}"
    return f"{adverb.lower().removeprefix('also ')}{inflect(verb, form)} {rest}"


def is_imperative(text: str, lead: LeadingVerb) -> bool:
    return text[len(lead.adverb) :].partition(" ")[0].lower() == lead.verb


def _following(match: re.Match[str], form_of: Callable[[LeadingVerb], Form]) -> str:
    """Return a word after "and" or a comma, conjugated if it is a second main verb."""
    before, joint, verb = match.groups()
    rest = match.string[match.end() :]
    is_possible = verb in _KNOWN or (verb not in _bases() and _UNLISTED_VERB.match(verb + rest))
    if not is_possible or _SUBORDINATE.search(match.string[: match.end(1)]):
        return match[0]
    # In "add create and delete endpoints" both are nouns.
    is_paired = joint == " and " and (before.lower() in _KNOWN or _AFTER_A_NOUN.match(rest, 1))
    opens_a_clause = joint == "; " or (joint == ", and " and "," not in match.string[: match.end(1)])
    is_verb = (
        _OBJECT.match(rest)
        or (opens_a_clause and leading_verb(verb + rest))
        or (not is_paired and (_SAFE_SECOND.fullmatch(verb) or re.match(r" (?:all|related|docs|tests) ", rest)))
    )
    return before + joint + inflect(verb, form_of(LeadingVerb("", verb, rest[1:]))) if is_verb else match[0]
