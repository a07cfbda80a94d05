"""Finds the verb that leads an English subject and puts it in the past where that keeps its meaning."""

import re
from functools import cache, lru_cache
from typing import NamedTuple

from pipeline.language.inflection import IRREGULAR_PAST, inflect

# These lead a subject as verbs, unless the next word shows otherwise.
_VERBS = """
abort accept activate adapt add address adjust adopt align allocate allow alter amend annotate append apply ask assert
assign assume attach augment authenticate automate avoid await backfill backport begin bind bring bump bypass calculate
cancel cap carry catch centralise centralize change choose clamp clarify classify clean clear clip close coerce collapse
collect combine compare compile complete compress compute configure connect consider consolidate constrain consume
convert correct cover create customize cut debounce declare decode decouple decrease dedupe deduplicate defer define
delegate delete deliver demonstrate deny deploy deprecate derive describe destroy detach detect determine differentiate
disable disallow discard discover dismiss dispatch dispose distinguish downgrade drain drop eliminate embed emit
emphasize enable encode encrypt endorse enforce enhance enrich ensure erase escape evaluate evict exclude exempt expand
expect explain expose extend extract fetch fill finalize find finish fix flatten flush fold forbid force freeze
generalize generate get give guard handle harden have hide highlight hoist honor honour identify ignore implement
improve include incorporate increase indicate infer inherit initialise initialize inject inline insert install
instantiate integrate intercept interrupt introduce invalidate invert investigate invoke isolate join keep know launch
learn leave let leverage lift limit localize loosen lower maintain make manage mark memoize mend mention migrate minify
minimize mitigate modernize modify move narrow normalise normalize notify obey offer omit optimise optimize organize
overhaul override overwrite paginate parallelize parametrize parse pass pause perform permit persist pick pin polish
populate preallocate prefer preload prepare prepend preserve prevent prioritize prohibit promote propagate protect
provide prune publish put qualify raise randomize read reapply rearrange rebuild recognize recommend reconcile reconnect
recover recreate redact redesign redo reduce refactor refer refine reformat refresh refuse regenerate register regroup
reimplement reinstate reintroduce reject relax reload relocate rely remember remove rename render reopen reorder
reorganize repair rephrase replace require rerun resend reset reshape reshuffle resize resolve respect respond restart
restore restrict restructure resume retain rethrow retire retrieve return reuse revamp revert revise revisit revoke
reword rework rewrap rewrite run sanitize satisfy save say secure send separate serialize serve set ship shorten show
shrink silence simplify simulate skip soften solve sort specify speed split stabilise stabilize standardize start stop
streamline strengthen strip submit suggest support suppress swap switch synchronize take teach tell terminate throttle
throw tidy tighten tolerate translate treat trim truncate trust try tune turn tweak unblock undo unescape unify unlock
unpin unset unwrap update upgrade use validate verify warn widen wire wrap write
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
# What only a person does to a program.
_AUTHORS_VERBS = """
adapt add address adjust adopt align allow annotate avoid backport bump centralise centralize clarify complete
consolidate correct cover decouple deprecate describe document downgrade eliminate enhance enforce ensure explain expose
finish fix generalize harden implement improve inline integrate introduce investigate loosen make mention migrate
mitigate modernize optimise optimize overhaul polish port prevent refactor refine reimplement reinstate reintroduce
relax reorganize repair rephrase restructure revamp revise reword rework simplify solve speed stabilise stabilize
standardize streamline strengthen tidy tighten tune tweak unify
"""
# What a program does too, when the subject gives an occasion: "Remove drafts after 30 days".
_SHARED_VERBS = """
backfill cap change clean close combine configure convert create cut decrease dedupe deduplicate define delete deploy
disable drop enable expand extend extract finalize freeze hide increase limit lower merge modify move pin prepare
publish rearrange redesign reduce reformat refresh regenerate regroup relocate remove rename reorder replace resolve
restore restrict retire reuse revert rewrite separate ship shorten silence split switch test translate trim unpin update
upgrade use wire
"""
_OF_AUTHORS, _OF_BOTH = frozenset(_AUTHORS_VERBS.split()), frozenset(_SHARED_VERBS.split())
_OF_A_FEATURE = frozenset(
    ("annotate", "combine", "complete", "configure", "convert", "create", "define", "delete", "deploy", "describe",
     "explain", "extract", "merge", "publish", "resolve", "restore", "split", "test", "translate")
)  # fmt: skip
_JOINT = re.compile(r"(?<=\S)(?:,? (?:and|&|\+) |[,;.] )")
_SUBORDINATE = re.compile(r"\b(?:to|that|which|should|can|will|must|not|when|if|so|lets?)\b|: ", re.IGNORECASE)
_OCCASION = re.compile(r"\b(?:when|whenever|if|unless|after|before|every|each|upon|during|while)\b")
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
_ADVERB = re.compile(r"(?:also|always|only|further|better|re-|[a-z]{4,}ly) ?", re.IGNORECASE)
_AFTER_A_NOUN = re.compile(
    r"(is|are|was|were|has|have|of|now(?!-)|can|cannot|can't|should|must|will|does|doesn't|did|fails|failed"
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


def is_a_verb(word: str) -> bool:
    """Return whether a lower-case word is a form of a verb that is seldom a noun."""
    return _bases().get(word) in _SURE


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


def _may_act(text: str) -> bool:
    """Return whether the text opens with a verb, or with a word that is mostly one and has a long object."""
    return bool(leading_verb(text)) or (text.partition(" ")[0] in _MOSTLY and text.count(" ") > 2)


def _may_be_a_compound(text: str) -> bool:
    """Return whether two words that open with a verb also read as one noun, as “update notification” does."""
    word, _, rest = text.partition(" ")
    return word in _OF_BOTH and bool(_HEAD_OF_A_COMPOUND.fullmatch(rest))


def in_the_past(text: str, *, is_a_feature: bool = False, is_a_to_do: bool = False) -> str | None:
    """Return the text with its leading verb in the past and in lower case, or None unless that is surely true.

    The verb must tell what the author did. “Send receipts” tells what the software does, and so do more verbs in a
    feature's subject: “Explain each fee”. Any verb of a to-do is its owner's. Where a second verb follows, both change
    or neither does.
    """
    lead = leading_verb(text)
    if lead is None:
        return None
    adverb, verb, rest = lead
    is_authors = is_a_to_do or verb in _OF_AUTHORS or (verb in _OF_BOTH and not _OCCASION.search(rest))
    is_authors = is_authors and not (is_a_feature and verb in _OF_A_FEATURE)
    if adverb.lower() == "always " or not (is_authors or (verb == "stop" and re.match(r"\w+ing ", rest))):
        return None
    if rest.startswith("and "):
        second = in_the_past(rest.removeprefix("and "), is_a_feature=is_a_feature, is_a_to_do=True)
        return second and f"{inflect(verb, 'past')} and {second}"
    if joint := next((each for each in _JOINT.finditer(rest) if _may_act(rest[each.end() :])), None):
        first, second = rest[: joint.start()], in_the_past(rest[joint.end() :], is_a_feature=is_a_feature)
        # In “add create and delete endpoints” and “allow users to edit and remove posts” it is no main verb.
        if not second or joint[0] == ". " or first.split()[-1].lower() in _KNOWN or _SUBORDINATE.search(first):
            return None
        # In “ensure propagation, change detection” the comma may list two things.
        if joint[0] == ", " and _may_be_a_compound(rest[joint.end() :]):
            return None
        rest = first + joint[0] + second
    return f"{adverb.lower().removeprefix('also ')}{inflect(verb, 'past')} {rest}"
