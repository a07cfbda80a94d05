"""The rules for English."""

from functools import partial

from pipeline.domain.evidence import Stance
from pipeline.language.dates import MONTHS, WEEKDAYS
from pipeline.language.inflection import Form, inflect
from pipeline.sources.shared.remarks.stance.grammar import OTHER, SELF, Grammar, Rule, either

_TRADE_VERBS = """
audit automate backfill backport benchmark bisect bump cherry-pick configure debug decommission demo deploy deprecate
document harden hotfix implement instrument integrate merge migrate optimise optimize patch profile prototype
provision rebase redeploy redesign refactor reimplement release reproduce revert triage upgrade
"""
_PLAIN_VERBS = """
add address analyse analyze approve build change clean close complete convert create cut delete deliver design disable
draft drop enable extend extract finalise finalize finish figure_out fix get_rid_of halve handle improve increase
install interview introduce investigate land launch lower mitigate move onboard pair_with polish port prepare present
publish push raise rebuild reduce remove rename renew replace resolve restore review rework rewrite roll rotate run
scope send set_up ship simplify solve speed_up split submit switch test track_down tune turn_on turn_off unblock update
validate verify wire wrap_up write
"""


def _forms(verbs: str, form: Form) -> str:
    phrases = (phrase.partition("_") for phrase in verbs.split())
    return either(" ".join(inflect(verb, form) + separator + rest for verb, separator, rest in phrases))


_WORK = either("""
a11y access account adapter admin alarm alert algorithm analysis analytics api app approval architecture audit auth
authentication autoscaler backend backfill backlog backup benchmark billing bot branch bug build bundle cache caching
callback canary cause cert certificate change changelog checkout ci cli client cluster code codebase column comment
commit compiler component config configuration connection connector consumer container contract controller coverage
crash credential cron customer dashboard data database dataset db deadlock demo dependencies dependency deploy
deployment design doc documentation draft driver encryption endpoint environment error estimate eval experiment export
exporter failover feature feedback filter firewall fix flag flakiness flow form framework frontend function gateway
handler hook hotfix image import importer incident index indexer infra infrastructure ingestion integration interface
invoice issue job key latency layout leak ledger legal library limit limiter linter lock log logging logic login metric
middleware migration mock mockup model module monitor monitoring network node notification onboarding optimization
outage package page pagination panic parser patch payment payout performance permission pipeline platform plugin pod
pool postmortem pr prod production proposal prototype proxy queries query queue quota race readme reconciliation
redesign refactor refund regression release replica repo report request requirement result retries retry review rewrite
roadmap rollback rollout route rule runbook runner sandbox scheduler schema screen script sdk search secret security
server service session settings sign-off signup slide spec sprint staging storage suite support sync system table task
team template test testing ticket timeout token tool tracing translation typo ui upgrade upload validation vendor
version vulnerability warning webhook widget work worker workflow
""")
_LIFE = either("""
apartment baby beer bike birthday breakfast brunch burger bus cake car cat chess coffee commute cookie cream curry
dentist dinner dishes dishwasher doctor dog donut elevator faucet fence flight food fridge garage garden groceries
guitar gym haircut hike holiday home house kid kitchen laundry lawn lego lunch marathon movie nap netflix novel parcel
party piano pizza plumber puppy puzzle ramen recipe restaurant roof sandwich season sink sleep snack sourdough taxi tea
tan taxes traffic_jam tv uber vacation wedding wife husband wordle workout yoga
my_(?:phone|laptop|desk|life|seat|status|calendar)
""")
_DAY = either(" ".join(WEEKDAYS))
_WHEN = (
    rf"(?:earlier |later )?(?:yesterday|today|tonight|tomorrow|this (?:week|morning|afternoon|sprint)|last night"
    rf"|next (?:week|sprint)|(?:on |by |next )?{_DAY})(?: morning| afternoon| evening)?"
)
_FILLER = either("""
ok okay so also and but then now just finally already successfully still currently meanwhile plus fyi btw ps update
status quick_update good_news heads[-_]up yes yep yeah hi hey morning all team folks everyone right_now next after_that
first
""")
_ADVERB = r"(?:(?:just|also|already|finally|now|successfully|still|currently|then|mainly|completely|totally) )*"
_HAVE = rf"(?:(?:'ve|have|has|'s) )?{_ADVERB}"
_BE = rf"(?:(?:'m|am|is|are|'s|(?:'ve|have|has|'s) been|been) )?{_ADVERB}"
_WILL = (
    rf"(?:'ll|will|{_BE}(?:going|planning) to|{_BE}gonna|let me|plans? to|planning on|intends? to"
    r"|(?<=. )(?:is |agreed |volunteered |committed )?to) "
    rf"{_ADVERB}(?:be )?"
)
# After a subject and "will", the next word is a verb. These are the words that name nothing to do.
_NO_DEED = either("""
be have need not never no miss see know want like love hate get try take leave stay wait join attend skip lose forget
let do go come a an the my our your his her their this that you all
""")
# Minutes use "Ann to …" for nothing but tasks, so after it only these words name none.
_NO_TASK = either("a an the my our your his her their this that you all everyone be miss leave skip stay not")
_BEGIN = r"(?:start|begin|continue|keep|resume)"
_BUSY = r"(?:working on|looking into|digging into|focus(?:s?ing|ed) on|iterating on|picking up|chasing|tackling)"
_TAKE_ON = (
    r"(?:work on|look into|dig into|focus on|pick up|take (?:on|over|care of)|tackle|follow up|own|take a look at)"
)
_ANY, _ANY_ING = either(_TRADE_VERBS + _PLAIN_VERBS), _forms(_TRADE_VERBS + _PLAIN_VERBS, "gerund")
_ANY_PAST = rf"(?:{_forms(_TRADE_VERBS + _PLAIN_VERBS, 'past')}|(?:re)?written)"
# "Set" and "split" are their own past tense, so without a subject they may be an order.
_NO_ORDER = r"(?!(?<![^,] )(?:set|split) )"
_FINITE = r"(?:is|are|was|were|has|have|had|will|would|should|can|could|must|needs?|takes?|looks?|seems?|\w+n't)"
_SUBORDINATE = r"(?:that|which|where|when|who|why|how|whether|so|because|since|after|before|while|until|as|if|it|they)"
# "Merged branches are deleted" and "Fixing this takes a day" have no doer.
_A_SECOND_VERB = (
    rf"(?:{_FINITE}|(?<!to )(?:keeps?|go|goes|went|broke|breaks|requires?|causes?|means?|makes|helps|hurts|sucks|feels"
    rf"|gets|gives|fails|works|never|always|usually|often)|(?:{_ANY}s|triggers|{_ANY_PAST}) (?:an?|the|our|us))"
)
_LINK = "(?:to|for|from|in|on|at|by|with|of|and|or|across|into|over|under|via|behind|per|so|as|after|before|that|which)"
# After a bare plural, a word that is no link and no thing is taken for its verb: "Deleted messages stay a month".
_A_PLURAL_SUBJECT = (
    rf"(?: (?!(?:an?|the|all|my|our|some|{_LINK})\b)[a-z]+){{1,3}}(?<=[^su]s) "
    rf"(?!(?:{_LINK}|{_WORK}s?|{_WHEN}|again|now)\b)[a-z]"
)
_NO_SECOND_VERB = rf"\b(?!{_A_PLURAL_SUBJECT}| into |(?:(?! {_SUBORDINATE} ).)*? {_A_SECOND_VERB}\b)"
_STATE = r"(?:done|finished|complete|completed|merged|shipped|deployed|released|fixed|resolved|live|in production)"
_TOPIC = rf"(?:(?!{_FINITE}\b|not\b|never\b|almost\b|nearly\b|half\b)[^ {OTHER}{SELF}]+ ){{1,8}}?"
_STUCK = r"(?:blocked|stuck|held up|stalled)"
_LATER = rf"(?=.*\b(?:tomorrow|next (?:week|sprint|{_DAY})|on {_DAY}|later)\b)"

_terse_rule = partial(Rule, whole=True, subjectless=True, listed=True)
"""Makes a rule for an entry such as "login fix done", which counts only in a person's own list."""
_RULES = (
    Rule(Stance.BLOCKED, rf"(?:we(?:'re| are) )?{_BE}(?:blocked|held up)(?: (?:on|by|until|because|waiting)\b|:)"),
    Rule(Stance.BLOCKED, rf"{_BE}(?:stuck (?:on|with|waiting)|waiting (?:on|for))\b", plain=True),
    Rule(Stance.BLOCKED, r"(?:can't|cannot|unable to) \w+\b(?=.* (?:until|without|because) )", plain=True),
    Rule(Stance.BLOCKED, rf"{_ADVERB}needs?(?! to)\b(?=.* before {SELF}+ can )", plain=True),
    Rule(Stance.BLOCKED, rf"(?:my|'s) {_TOPIC}(?:is|are) {_ADVERB}{_STUCK}\b", whole=True, plain=True),
    Rule(Stance.BLOCKED, rf".+ (?:is|are) {_ADVERB}blocking (?:me|my)\b", whole=True, subjectless=True),
    Rule(Stance.BLOCKED, rf"{_TOPIC}(?:(?:is|are) )?{_ADVERB}{_STUCK} (?:on|by)\b", subjectless=True, listed=True),
    Rule(Stance.WILL_DO, rf"{_WILL}{either(_TRADE_VERBS)}\b"),
    Rule(Stance.WILL_DO, rf"(?:is |volunteered )?to (?!{_NO_TASK}\b)(?-i:[a-z-]+)\b(?!:)", reported=True),
    Rule(Stance.WILL_DO, rf"{_WILL}(?:{_ANY}|{_BUSY}|{_TAKE_ON})\b", reported=True),
    Rule(Stance.WILL_DO, rf"{_WILL}(?:{_ANY}|{_ANY_ING}|{_BEGIN}|{_BUSY}|{_TAKE_ON})\b", plain=True),
    Rule(Stance.WILL_DO, rf"(?<=. )(?>{_WILL})(?<!be )(?!{_NO_DEED}\b)(?-i:[a-z]+)\b", plain=True),
    Rule(Stance.WILL_DO, rf"{_BE}(?:{_ANY_ING}|{_BUSY}|starting){_LATER}{_NO_SECOND_VERB}", plain=True),
    Rule(Stance.DONE, rf"{_HAVE}{_forms(_TRADE_VERBS, 'past')}{_NO_SECOND_VERB}"),
    Rule(Stance.DONE, rf"{_NO_ORDER}{_HAVE}{_ANY_PAST}{_NO_SECOND_VERB}", plain=True),
    Rule(Stance.DONE, rf"{_BE}(?:done|finished) (?:with|{_ANY_ING})\b", plain=True),
    Rule(Stance.DONE, rf"(?:my|'s) {_TOPIC}(?:is|are|got|has been) {_ADVERB}{_STATE}\b", whole=True, plain=True),
    Rule(Stance.DONE, rf"{_HAVE}(?:opened|filed)(?=(?: \w+){{0,2}} (?:PR|MR|pull request|RFC)s?\b)"),
    Rule(Stance.DONE, rf"got {_TOPIC}(?:{_STATE}|working|passing|back up)\b", whole=True, plain=True),
    Rule(Stance.DOING, rf"{_BE}{_forms(_TRADE_VERBS, 'gerund')}{_NO_SECOND_VERB}"),
    Rule(Stance.DOING, rf"{_BE}(?:{_ANY_ING}|{_BUSY}|continuing|starting on){_NO_SECOND_VERB}", plain=True),
    Rule(Stance.DOING, rf"{_HAVE}(?:started|began|continued|continues|worked on|picked up)\b", plain=True),
    Rule(Stance.DOING, rf"{_BE}(?:half ?way|midway|partway) through\b", plain=True),
    _terse_rule(
        Stance.DONE,
        rf"{_TOPIC}(?:(?:is|are|was|were|has been|have been) )?{_ADVERB}{_STATE}(?=\W*$| (?:to|on|in|and) )",
    ),
    _terse_rule(
        Stance.DOING, rf"{_TOPIC}(?:(?:is|are) )?{_ADVERB}\(?(?:in progress|in review|under ?way|ongoing|wip)\b"
    ),
)

_HEDGE = r"maybe|perhaps|probably|hopefully|possibly|supposedly|apparently|might|think|guess|not sure|in theory"
_PROVIDED = rf"provided(?= that|[^,]*, {SELF})|(?<=[\w,] )(?<!the )(?<!be )provided"
"""Matches the word where it is a condition, and not the verb or "the provided sheet"."""
_IF = "".join(f"(?<!{verb} )" for verb in ("ask", "see", "check", "confirm", "out")) + "if"
"""Matches the word where it is a condition, and does not mean "whether"."""
_CONDITION = rf"{_IF}|unless|once|as soon as|assuming|depending|{_PROVIDED}"
_LONG_AGO = r"last (?:week|month|quarter|year|sprint)|(?:weeks?|months?|years?|while|ages) ago|back in|in (?:19|20)\d\d"
_MONTH = either(" ".join(MONTHS))
_ANY_WORK = (
    rf"\b{_WORK}(?:e?s)?\b|`|https?://|[#!]\d|\bv?\d+\.\d+|\bp\d\d?\b|[a-z]_[a-z]"
    r"|(?-i:\b[A-Z]{2,}[s\d]*\b|[a-z][A-Z])"
)

ENGLISH = Grammar(
    first_person=r"\bI\b(?![/.]\w)",
    separator=rf"(?:[,;]| [-–—]+| ?—|:(?= {SELF})) ?(?:(?:and|but) )?(?!\d)| (?:and|but) (?!(?<={SELF} and ))",
    filler=rf"(?:{_FILLER}|{_WHEN})\b[ :!]*",
    companions=rf"(?:(?:and|&) {OTHER}+ )?",
    rules=_RULES,
    ignored_sentence=(
        rf"\?|^\W*(?:{_CONDITION}|when|whenever|imagine|suppose|say|e\.g|example|wish|did|does|do|can|could"
        r"|has anyone)\b(?!')"
        r"|\b(?:said|says|told|tells|claims?|claimed|according to|quote|wrote:|asked|heard|pretend\w*|dream[te]\w*)"
        r"(?!\w)"
        r"|\b(?:jk|kidding|lol|lmao|haha\w*|yeah right|thought|tips?:|never ?mind|scratch that|by (?:mistake"
        r"|accident)|oops)(?!\w)"
        r"| /s\b|\.\.\. ?not\b|\b(?:but|then|and)\b.*\b(?:revert(?:ed)?|roll(?:ed)? (?:\w+ )?back|undid|abandoned)\b"
    ),
    doubt={
        Stance.DONE: (
            rf"\b(?:{_HEDGE}|{_LONG_AGO}|in {_MONTH}|almost|nearly|mostly|partly|partially|half of|halfway|sort of"
            rf"|kind of|tomorrow|next week|soon|wrong|by (?:{OTHER}|(?-i:[A-Z][a-z]+)\b))"
            r"|\bbut\b.*(?:n't|\b(?:not|still|fail\w*|broke\w*|no luck)\b)|\b\d\d?% (?:of|done|complete)"
            rf"|^\W*{_ANY_PAST} (?:by|in|as|per|at|under|version|below|above)\b"
        ),
        Stance.DOING: rf"\b(?:{_HEDGE}|{_LONG_AGO}|late|behind|errands|fine)\b",
        Stance.WILL_DO: rf"\b(?:{_HEDGE}|{_CONDITION}|when|someday|some day|eventually|one day|never)\b",
        Stance.BLOCKED: (
            rf"\b(?:{_HEDGE}|{_LONG_AGO}|no longer|any ?more|unblocked|resolved|sorted|cleared|nothing|earlier"
            r"|to (?:finish|complete|load|start|join))\b"
        ),
    },
    other_clause=(
        rf"{OTHER}+ {_ADVERB}(?:\w+ed|to [a-z]+)\b"
        rf"|(?:{OTHER}+|he|she|they|we|you|someone|\S+(?: \S+){{0,3}}?) {_ADVERB}(?:{_FINITE}|{_ANY_PAST})\b"
    ),
    passive=(
        rf"(?!(?:he|she|they|we|you)\b)\S+(?: \S+){{0,2}}? (?-i:[a-z]|[A-Z]{{2}})\S* "
        rf"{_ANY_PAST}(?=\W*$| (?!by ){_LINK} )"
    ),
    vague_object=(
        rf"\W*(?:(?:no|none|nothing|zero)\b.*|(?:(?:{_WHEN}|it|this|that|them|these|those|one|some|the|a|few|stuff"
        r"|things?|up|out|look|on|now|too|again|already|as well|thanks|for|you)\b\W*+)*+)"
    ),
    nothing=(
        r"\W*(?:none|nope|nothing|nil|n/?a|tbd|same|ditto|see|thanks?|all (?:good|clear)|ooo|off|out|pto|on leave"
        rf"|not (?:blocked|really|yet|at)|no(?=\W*$| (?:\w+ )?(?:blockers?|issues?|updates?|risks?))"
        rf"|he|she|they|you|please|{_CONDITION})\b"
    ),
    negation=rf"\b(?:no|not|never|\w+n't|cancell?ed|postponed|dropped|{_HEDGE})\b",
    later=rf"(?:\w+ )?(?:tomorrow|next (?:week|sprint|{_DAY})|later|next)\b",
    work=_ANY_WORK,
    work_object=rf"(?: on)?(?:(?! {_LINK} (?<! of )(?<! and )).)*?(?:{_ANY_WORK})",
    small_talk=(
        rf"\b(?:add|remov|mov|drop)(?:e|ed|ing)? {OTHER}+ |"
        rf"\b{_LIFE}(?:e?s)?\b(?![ -]{_WORK})|\b(?:{_ANY_PAST}|{_ANY_ING}|{_ANY}|waiting (?:for|on)) (?:you|myself"
        r"|everyone)\b"
        rf"|\b(?:mov|push|drop|runn|chang|switch)\w* (?:\w+ ){{0,3}}?(?:meeting|call|stand-?up|1:1|late|(?:sync"
        rf"|review|demo) to (?:\d+|{_WHEN}))\b"
    ),
)
