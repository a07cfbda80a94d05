"""The ways of saying each edit. `parse` fills in the parts in braces, and tries the phrases in this order.

{refs} is one or more lines, {ref} and {other} are one each, and {it} may also be a pronoun or nothing, for the lines
that were just spoken of. {field} names a field. {text} runs to the end of the line, or to the next edit.
"""

from pipeline.authoring.replies.edits import Verb

_DROP = (
    r"drop|remove|delete|del|rm|cut(?: out)?|kill|scratch|scrap|ditch|lose|nix|strike(?: out)?|erase|omit|skip|exclude"
    r"|hide|axe|chop|discard"
    r"|trash|bin|toss|nuke|get rid of|take (?:out|off)|leave out|cross (?:out|off)|forget(?: about)?"
    r"|(?:no need|don'?t need|do not need)(?: to (?:mention|include|list|keep)| for)?|don'?t (?:include|mention|list)"
)
_DROP_ZH = (
    r"删除|删掉|删去|删|去掉|去除|移除|拿掉|划掉|干掉|砍掉?|撤掉|不要了?|不用(?:写|提|放|列|要|留)?(?:进去|上去)?"
    r"|不需要(?:写|提)?|别(?:写|放|提|列)(?:进去|上去)?|不写|不必写|没必要写|不是我(?:做|写)?的"
)
_MERGE = r"merge|combine|join|club|squash|group|consolidate|fold|collapse|lump|roll|bundle"
_MERGE_ZH = r"合并|合|并"
_ONE_LINE = (
    r"(?:together|(?:into|in|as|on) (?:just )?(?:one|a single|1)(?: line| item| bullet)?|one (?:line|item|bullet))"
)
_ONE_LINE_ZH = r"(?:到|成|为|在)?(?:一|1)(?:条|起|块儿?|项|个|行|句|点)"
_MOVE = r"move|mv|put|shift|bump|promote|demote|push|place|file|list|stick|send|mark|set|change|switch|make|add"
_TO = r"(?:(?:up|down|over|back) )?(?:(?:to|into|under|in|as|onto) )?"
_MOVE_ZH = (
    r"(?:(?:移动?|挪|推|延|放|调整?|提升?|升|降|归类?|转移?|划|改|换|算|写|加|搬|标记?|属于|移入|是|move) ?"
    r"(?:到|至|进|入|去|在|回|成|为|作|做)?)"
)
_DONE = r"done|finished|completed|已?完成"
_ARROW = r" ?(?:-+>|=>|→|>) ?"
_COLON = r" ?: ?"
_LABEL_END = r"(?: ?: ?| [-–—] |, ?)"
_ADD = r"(?:add|append|include|insert)"
_ONE_MORE = r"(?:(?:a|an|one|another|one more|new|a new|this) )"
_ADD_ZH = r"(?:新?[添增]?加|新增|补充|补|追加|写|记)(?:上|入)?"
_ONE_MORE_ZH = r"(?:一?[条个项点句]|一下)"
_REFLECTION = (
    r"(?:my )?(?:reflections?|reflect|takeaways?|lessons?(?: learn(?:ed|t))?|learnings?|retro|thoughts?|what i learned)"
    r"|(?:本周|这周|我的|个人)?(?:反思|思考|心得(?:体会)?|感想|感悟|收获|体会|复盘)"
)
_A_BLOCKER = r"(?:blockers?|risks?|blocks|impediments?)(?: (?:or|and) (?:blockers?|risks?))?"
_A_BLOCKER_ZH = r"(?:阻塞[项点]?|风险[点项]?|卡点|阻碍|障碍|block(?:ers?)?)(?:[与和及或/、]?(?:阻塞|风险))?"
_NONE = r"(?:none|nope|no|nothing|n/?a|nil|暂?无|暂?时?没有?)"
_WISH = (
    r"shorter|longer|simpler|clearer|briefer|tighter|concise|(?:more|less) \w+|sound\b"
    r"|too (?:long|vague|technical|wordy)"
    r"|短|精简|简[洁化单]|润色|啰嗦|太长|通俗|正式|详细|具体|翻译|重写|口语"
)

PHRASES: tuple[tuple[Verb, str], ...] = (
    (
        Verb.UNDO,
        r"(?:undo|revert|roll ?back|reverse)(?: (?:(?:the|my|that) )?(?:last|previous)(?: one)?| (?:that|it|this))?"
        r"(?: ?(?:edit|change|step|action)s?)?",
    ),
    (Verb.UNDO, r"(?:刚[才刚]|上一?[步次])(?:那[个步次条])?的?(?:修改|操作|改动)?(?:撤[销消回]|还原)"),
    (Verb.UNDO, r"(?:put|change) (?:it|that) back|take that back|go back|ctrl[-+ ]?z|never ?mind,? undo"),
    (
        Verb.UNDO,
        r"(?:撤销|撤消|撤回|回退|还原|恢复(?=[到刚上原一])|退回(?=到?[刚上]))(?:到|成|回)?(?:一下)?"
        r"(?:刚[才刚]|上一?[步次个条]|之前|原[来样])?(?:那[个步次条])?的?(?:修改|操作|改动|样子|版本|删除)?(?:一下)?"
        r"|改回[去来]",
    ),
    (
        Verb.NO_BLOCKERS,
        r"(?:(?:i (?:have|had|got)|i've got|there (?:are|were)|there's) )?(?:no|zero|0) "
        rf"(?:more |new |real )?{_A_BLOCKER}|i don'?t have any {_A_BLOCKER}",
    ),
    (
        Verb.NO_BLOCKERS,
        rf"(?:{_A_BLOCKER}|in the way|{_A_BLOCKER_ZH})(?:{_COLON}| [-–] |\? ?| )?{_NONE}"
        r"|(?:i'?m |i am )?(?:not blocked|unblocked)(?: (?:on|by) anything)?",
    ),
    (
        Verb.NO_BLOCKERS,
        r"nothing(?:'s| is|s)? (?:block(?:ing|s|ed)|in (?:the|my) way)(?: me)?"
        rf"|(?:暂?无|没有?)(?:啥|什么|任何|其他)? ?{_A_BLOCKER_ZH}|没有?被?卡住",
    ),
    (
        Verb.PLAN_FOR_BLOCKER,
        rf"(?:(?:my |blocker )?plan|mitigation) (?:for|on) {{ref}}{_LABEL_END}{{text}}"
        rf"|{{ref}} ?的?(?:应对(?:计划|方案)?|计划|解决方案|plan){_COLON}{{text}}",
    ),
    (Verb.PLAN_FOR_BLOCKER, rf"(?:blocker plan|mitigation|(?:阻塞|风险)?应对(?:计划|方案|措施)?){_COLON}{{text}}"),
    (
        Verb.REFLECT,
        rf"(?:{_ADD} {_ONE_MORE}?|set |change |update |for (?:the )?|(?:{_ADD_ZH}|改){_ONE_MORE_ZH}? ?)?"
        rf"(?:{_REFLECTION})(?: (?:for )?this week| is| to|写|改[成为]|是)?(?:{_COLON}| [-–—] ){{text}}",
    ),
    (
        Verb.REFLECT,
        rf"(?:{_ADD} {_ONE_MORE}?|{_ADD_ZH}{_ONE_MORE_ZH}? ?)(?:{_REFLECTION})[, ] ?{{text}}"
        rf"|(?:my reflection is(?: that)? |(?:反思|思考|心得)就?写 ?){{text}}",
    ),
    (Verb.SUM_UP, rf"(?:summary|opening(?: sentence)?|intro|概述|开头)(?:改[成为])?{_COLON}{{text}}"),
    (
        Verb.RESTORE,
        r"(?:restore|bring back|put back|undelete|undrop|re-?add|恢复|找回|加回) ?{refs}"
        r"|(?:bring|put|add) {refs} back|{refs} ?(?:恢复|加回来?|放回去)",
    ),
    (
        Verb.SPLIT,
        r"(?:split(?: up| out)?|ungroup|unmerge|break (?:up|out)|separate|拆[分开]) ?{refs}"
        r"(?: up| into separate lines)?|{refs} ?(?:拆[分开](?:写|来)?|分开写?|单独(?:列|写|成|作为)?一[条行]|拆出来)",
    ),
    (Verb.SPLIT, r"(?:give|make) {refs} (?:its|a line of its) own(?: line)?"),
    (Verb.SWAP, r"(?:swap|switch|交换|调换) ?{refs}|{refs} ?(?:互?换(?:一?下)?(?:个?位置|顺序)|对调|互换)"),
    (
        Verb.PUT_FIRST,
        r"(?:move|put|bump|make) {it} (?:up )?(?:(?:to|at|on) (?:the )?(?:very )?top|first)(?! section)"
        r"|{refs} (?:first|should (?:be|go|come) first)|lead with {refs}",
    ),
    (Verb.PUT_FIRST, rf"{{it}} ?(?:{_MOVE_ZH}(?:最[前上]面?|第一[位条个]?(?![里下])|开头)|置顶)"),
    (
        Verb.PUT_BEFORE,
        rf"(?:move|put) {{ref}} (?:before|above) {{other}}|{{ref}} ?{_MOVE_ZH} ?{{other}} ?的?(?:之?前|上)面?",
    ),
    (Verb.PUT_AFTER, rf"(?:move|put) {{ref}} (?:after|below) {{other}}|{{ref}} ?{_MOVE_ZH} ?{{other}} ?的?之?后面?"),
    (Verb.MERGE, rf"(?:{_MERGE}|put|move|add|tuck) {{refs}} (?:into|under|in with) {{other}}"),
    (Verb.MERGE, r"{refs} ?(?:合?并|合|归|放)(?:到|入|进) ?{other} ?(?:[里下中]面?|一起)?去?"),
    (
        Verb.MERGE,
        rf"(?:{_MERGE}|合并(?:一?下)?) ?{{refs}}(?: {_ONE_LINE})?(?:{_COLON}| as | into |[成为]:? ?){{text}}"
        rf"|{{refs}} ?合并(?:{_ONE_LINE_ZH})?(?:[成为]:? ?|{_COLON}){{text}}",
    ),
    (
        Verb.MERGE,
        rf"(?:{_MERGE}|合并(?:一?下)?) ?{{it}}(?: {_ONE_LINE}|{_ONE_LINE_ZH})?|(?:put|make|turn) {{it}} {_ONE_LINE}"
        rf"|{{refs}} (?:merged?|combined?|together)",
    ),
    (
        Verb.MERGE,
        rf"{{refs}} (?:should|can|could) be (?:merged|combined|{_ONE_LINE})"
        rf"|{{it}} ?(?:(?:{_MERGE_ZH}|写|放|整合|归){_ONE_LINE_ZH}|合并|[合并](?=一?下)|合起来|merge)",
    ),
    (Verb.MOVE, rf"(?:{_MOVE}) {{it}} {_TO}{{field}}|{{refs}}(?:{_ARROW}|{_COLON}| (?:to|into|under) ){{field}}"),
    (
        Verb.MOVE,
        rf"{{refs}} (?:(?:should|must|needs? to|can|has to) (?:be|go|move)(?: moved)?|belongs?|goes|go|is|are|move)"
        rf"(?: (?:still|actually|really|now|already|for))? {_TO}{{field}}",
    ),
    (Verb.MOVE, rf"{{it}} ?{_MOVE_ZH} ?{{field}}|{{refs}} ?(?:还在|还是|仍在)?{{field}}(?<=[中成完])"),
    (
        Verb.MOVE,
        rf"(?={_DONE}){{field}}(?:{_COLON}| ?)(?=#?\d|第){{refs}}(?=\W*$)|(?=#?\d){{refs}} (?={_DONE}){{field}}",
    ),
    (
        Verb.RESOLVE,
        r"{refs} (?:is |was |got |has been )?(?:now )?(?:resolved|cleared|unblocked)|resolved? {refs}"
        r"|{refs} is (?:no longer (?:blocked|a blocker)|not (?:blocked|a blocker)(?= anymore))"
        r"|{refs} ?已?经?(?:解决|解除|不再?阻塞)",
    ),
    (
        Verb.DROP,
        rf"(?:{_DROP})(?: ?掉)? ?{{it}}(?: (?:from|off) (?:the|my|this) (?:report|draft|list))?"
        rf"(?: (?:in|there|entirely|completely|altogether))?|(?:take|leave|cut|cross|strike) {{it}} (?:out|off)",
    ),
    (
        Verb.DROP,
        rf"{{refs}}(?:{_COLON}| - | )"
        rf"(?:(?:{_DROP})(?: (?:it|this|that)(?: one| line)?)?|out|gone"
        r"|(?:can|should|must|has to|needs to) (?:go|be (?:removed|dropped|deleted|cut))"
        r"|(?:(?:is|are)(?:n'?t| not) |not )(?:mine|needed|required|necessary))",
    ),
    (
        Verb.DROP,
        r"i(?:'d like| want| would like) {refs} (?:removed|dropped|deleted|gone|out)"
        r"|i don'?t want {refs}(?: in there| in it)?",
    ),
    (Verb.DROP, rf"(?:{_DROP_ZH})(?:了|一?下)? ?{{refs}}|{{it}}(?:{_COLON}| )?(?:{_DROP_ZH})"),
    (
        Verb.REPLACE_WORDS,
        r"(?:in|on|for) {ref}[,:]? (?:change|replace|swap) {old} (?:to|with|for) {text}"
        r"|{ref}: ?(?:change|replace) {old} (?:to|with) {text}",
    ),
    (
        Verb.REPLACE_WORDS,
        r"(?:change|replace) {old} (?:to|with) {new} (?:in|on) {ref}"
        r"|{ref} ?(?:[里中]面?的?|的) ?把?{old} ?(?:改|换)[成为] ?{text}",
    ),
    (Verb.EXTEND, r"{ref},? add that {text}"),
    (
        Verb.EXTEND,
        rf"(?:add|append) to {{ref}}{_LABEL_END}{{text}}"
        rf"|{{ref}} ?(?:[后里]面?|末尾)?再?(?:加上|补充|补上|加一句)(?:一句)?:? ?{{text}}",
    ),
    (
        Verb.REQUEST,
        rf"(?:make|get) {{refs}} (?:a (?:bit|little|lot) |much )?(?:{_WISH}).*"
        rf"|(?:shorten|simplify|tighten|expand|translate|polish|rephrase|reword|rewrite|clarify) {{refs}}"
        r"(?: (?:in|into|for|so|a bit|to be)\b.*)?",
    ),
    (
        Verb.REQUEST,
        rf"{{refs}}(?:{_COLON}| is | are | )"
        r"(?:make (?:it|this)\b.*|(?:shorten|rephrase|reword|simplify|translate)(?: it| this)?"
        r"|(?:a bit )?(?:shorter|simpler|clearer|too (?:long|vague|technical|wordy).*))",
    ),
    (
        Verb.REQUEST,
        r"{refs}:? ?(?:(?:改|写|说|弄)得?(?:再|更|稍微)?.{0,4}(?:一?点儿?|一?些)"
        r"|(?:再|有点)?(?:短一?点|太长|太?啰嗦).{0,10}|(?:精简|简化|缩短|润色|重写|改写)(?:一?[下点])?"
        r"|翻译?成?[中英]文)|(?:精简|简化|缩短|润色)一?下? ?{refs}",
    ),
    (
        Verb.REWORD,
        rf"(?:change|edit|update|reword|rewrite|rephrase|rename|replace|set|fix|correct) {{ref}}"
        rf"(?: to (?:say|read|be)| to| with| as|(?=:)|{_ARROW})(?:{_COLON}| ?){{text}}",
    ),
    (
        Verb.REWORD,
        rf"make {{ref}} (?:say|read):? {{text}}|make {{ref}}(?:{_COLON}| (?=[\"“])){{text}}"
        rf"|{{ref}} should (?:just )?(?:(?:say|read):? |be(?:: | (?=[\"“]))){{text}}"
        rf"|for {{ref}},? (?:say|write|put|use):? {{text}}",
    ),
    (Verb.REWORD, rf"{{ref}}(?:: ?(?<!:(?=\d))| : | ?= ?(?!>)|{_ARROW}){{text}}"),
    (
        Verb.REWORD,
        rf"{{ref}} ?的?(?:内容|文案|描述)?(?:改一?下[,:]? ?)?"
        rf"(?:(?:修改|改写|改|替换|换|写|更新|调整)[成为作]|(?:这[样么]写|改一?下|应该是)(?=:)):? ?{{text}}"
        rf"|(?:修改|更新|改一?下?) ?{{ref}}(?:{_COLON}|[为成]:? ?){{text}}",
    ),
    (
        Verb.ADD,
        rf"(?:{_ADD}|put) (?:this |one |a line )?(?:to|under|in|into|for) {{field}}{_LABEL_END}{{text}}"
        rf"|(?:{_ADD} {_ONE_MORE}?|{_ONE_MORE}){{field}}(?: item| line)?{_LABEL_END}{{text}}",
    ),
    (Verb.ADD, r"(?:(?:under|for|in) )?{field}(?:,? (?:add|i'?ll|i will):? | ?: ?| [-–—] ){text}"),
    (Verb.ADD, rf"(?:{_ADD}|put) {{new}} (?:to|under|in|into|as(?: an?)?|for) {{field}}"),
    (
        Verb.ADD,
        rf"(?:{_ADD}(?: {_ONE_MORE}?(?:line|item|bullet|point|one))?|new (?:line|item)|also did"
        r"|(?:you |i )?(?:missed|forgot)(?: one| this| something)?(?=:)|one more(?: thing)?)"
        rf"(?:{_COLON}| [-–—] | that | saying (?:that )?| about | (?=[\"“]|i |\w+ed )){{text}}|\+ (?:add: ?)?{{text}}",
    ),
    (
        Verb.ADD,
        rf"在?{{field}} ?再?{_ADD_ZH}(?:{_ONE_MORE_ZH}[:, ]? ?|[:, ] ?|(?<=上)){{text}}"
        rf"|(?:{_ADD_ZH}|还有|有|漏了)(?:到|{_ONE_MORE_ZH})? ?{{field}}(?:[:, ] ?){{text}}",
    ),
    (Verb.ADD, r"{new} ?(?:添?加|写|补|放)(?:到|进|在|入) ?{field}"),
    (
        Verb.ADD,
        rf"(?:{_ADD_ZH}{_ONE_MORE_ZH}(?:工作|内容)?(?:[:, ] ?|(?=[“\"「]|..了))"
        rf"|(?:{_ADD_ZH}|还有|漏了{_ONE_MORE_ZH}?){_COLON}|(?:补充|加上|添加|新增) ){{text}}",
    ),
    (Verb.ADD, r"add (?![\d#]|(?:to|me|us|him|her)\b|.* to #?\d+[a-z]?\W*$){text}"),
)
DOUBTFUL_PHRASES = ((Verb.REWORD, r"{ref}(?:[.)] |、| [-–—] ){text}"),)
"""“2. Wrote the runbook” may as well be an item of a list."""

LEAD_IN = (
    r"(?:ok(?:ay)?|k|hey|hi|h+m+|u+m+|oh|ah|oops|whoops|sorry|wait|actually|yeah|yep|yes|so|and|also|then|plus|just"
    r"|first"
    r"|now|finally|lastly|btw|please|pls|plz|kindly|maybe|let'?s|(?:can|could|would|will) (?:you|u|we)|you can"
    r"|go ahead and"
    r"|i(?:'d like| want| need)(?: you)? to|i think|(?:two|three|a few|a couple(?: of)?) (?:things|changes|edits|fixes)"
    r"|(?:(?:all|it|that|this|(?:the )?rest|everything else|otherwise|overall) )?(?:looks?|is) "
    r"(?:good|fine|great|ok|right)(?: but)?"
    r"|lgtm|nice|great|cool|perfect|thanks|thx|all good|but)\b"
    r"|(?:麻烦你?|请你?|帮我|帮忙|给我|能不能|能否|能|可以|可不可以|嗯+|呃+|额|哦|噢|啊|哎呀?|诶|好的?|行"
    r"|那个?(?![条项行一])|我?想|就|先|再|然后|接着"
    r"|另外|此外|顺便|对了|还有(?!:)|还是|就是|最后|同时|并且|并(?=[把将删去])|直接|不对|不好意思|抱歉|算了|等等|错了"
    r"|[弄删改搞]错了|把|将"
    r"|(?:本周|这周|目前|现在|暂时|我这边|我)(?=暂?时?[没无])|[两三几]处?个?(?:改动|修改|地方)"
    r"|(?:其他|别的|其余|整体)都?(?:挺好|没问题|可以|不错|ok)的?)"
)
"""Words before an edit that change nothing."""
TAIL = (
    r" ?(?:please|pls|plz|thanks?(?: you)?|thx|ty|cheers|too|as well|for me|for now|now|instead|this week|anymore"
    r"|today|here"
    r"|at the moment|right now|from me|(?:on|from|at) my (?:side|end)|ta|though|tho|tbh|imo|lol|again|then|to report)\b"
    r"| ?(?:谢谢你?|多谢|谢啦|谢了|感谢|辛苦[了啦]?|就[行好]了?|就可以了?|即可|好了|好吗|行吗|可以吗|一下|下|掉|吧"
    r"|哈+|啦|了|呗|哦|呀|啊|吗|么|嘛|哟|噢)"
)
"""Words after one."""
ADVERBS = r"(?: ?(?:都|也|就|先|可以|应该|直接|全部?|还是|给|要|得|暂时|能不能|能|帮我))*"
"""In Chinese these stand between the lines and the verb."""
REASON = (
    r"(?:(?:it|that|this|they|those|these|both)\b|its\b|thats\b|theyre\b|not\b|too\b|already|because|since|dup|same"
    r"|no\b|nobody"
    r"|[这那不没太]|都是|是|上周|已经|重复|因为|跟|和|还没|写过|意义)"
)
"""How a reason for an edit begins, as in “drop 5, that was last week”."""
