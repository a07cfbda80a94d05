"""The rules for Chinese. Punctuation has been folded to its ASCII forms before they see it."""

from functools import partial

from pipeline.domain.evidence import Stance
from pipeline.sources.shared.remarks.stance.grammar import OTHER, SELF, Grammar, Rule, either

SURNAMES = (
    "王李张刘陈杨黄赵吴周徐孙马朱胡郭何林罗郑梁谢宋唐许韩冯邓曹彭曾肖田董袁潘蒋蔡余杜叶程苏魏吕丁任沈姚卢姜崔钟谭陆"
    "汪范金石"
    "廖贾夏韦傅方白邹孟熊秦邱江尹薛闫段雷侯龙史陶黎贺顾毛郝龚邵万钱严覃武戴莫孔汤高于"
)
_TRADE_VERBS = """
修复 上线 发布 部署 合并 合入 重构 迁移 优化 联调 排查 定位 实现 开发 接入 对接 评审 压测 提测 回滚 扩容 下线 灰度 调研
交付 集成 发版 自测 调试 适配 封装 复现
"""
_PLAIN_VERBS = """
完成 解决 处理 搞定 提交 更新 升级 编写 撰写 整理 梳理 设计 搭建 补充 补齐 添加 新增 增加 删除 移除 清理 修改 调整 测试
验证 配置 替换 切换 分析 输出 推进 跟进 支持 完善 改造 拆分 准备 制定 review 写 改 修 做 加 补 查 测 提 搭 跑 弄 搞
"""
# Atomic, so that 测试 is never read as 测.
_TRADE, VERB = either(_TRADE_VERBS), f"(?>{either(_TRADE_VERBS + _PLAIN_VERBS)})"
_WORK = either("""
接口 服务 模块 功能 需求 代码 文档 方案 脚本 用例 测试 单测 缺陷 问题 漏洞 故障 告警 监控 日志 数据 索引 缓存 队列 网关
证书 权限 环境 配置 版本 分支 页面 组件 前端 后端 客户端 系统 平台 架构 性能 延迟 耗时 集群 节点 容器 镜像 流水线 依赖
支付 退款 订单 登录 注册 对账 结算 账单 搜索 推荐 模型 算法 报表 看板 工单 任务 项目 设计 原型 逻辑 流程 审批 审核 回调
重试 超时 限流 查询 导出 导入 线上 生产 预发 客户 供应商 第三方 运维 法务 安全 合规 报告 指标 埋点 崩溃 泄漏 密钥 账号
域名 排期 验收 复盘 规则 策略 通知 推送 插件 框架 引擎 协议
""")
_LIFE = either("""
早饭 午饭 晚饭 早餐 午餐 晚餐 吃 喝 做饭 外卖 奶茶 咖啡 火锅 快递 电影 电视 追剧 游戏 健身 跑步 马拉松 减肥 睡 孩子 娃
老婆 老公 猫 狗 房子 装修 搬家 自行车 电动车 地铁 公交 堵车 电梯 机票 旅游 旅行 周末去 家里 空调 马桶 水管 驾照 体检
医院 生日 团建 聚餐 发型 朋友圈 作业
""")
_NOW = (
    "今天|今日|今早|昨天|昨日|昨晚|前天|本周|这周|上午|下午|早上|晚上|(?:本|这)?周[一二三四五六日]|目前|现在|当前"
    "|最近|这两天"
)
_LATER = "明天|明日|明早|后天|今晚|下周[一二三四五六日]?|下个?月|下个?迭代|接下来|下一步|稍后|随后|月底"
_FILLER = (
    "另外|此外|同时|然后|并且?|而且|但是?|不过|也|终于|总算|顺便|顺手|主要|这边|好的|收到|嗯|同步一?下|fyi|各位"
    "|大家好|对了"
)
_ALREADY = "(?:已经?|刚刚?|刚才)"
_WITH = rf"(?:(?:和|跟|与|同|帮|协助|配合) ?{OTHER}+ ?(?:一起)?)?"
_PEOPLE = (
    rf"[{OTHER}{SELF}他她你您谁]|我们|别人|有人|大家|同事|同学|团队|[小老阿][{SURNAMES}]|[{SURNAMES}](?:总|工|哥|姐"
    r"|老师)|那边|对方"
    r"|(?:运维|前端|后端|测试|产品|客户|供应商|厂商|官方|组|部门|dba|qa) ?(?=已|刚|正|在|把|说|修|[今昨明本下])"
)
_NOT = "没|未|不|别|无法|难以"
_MODAL = (
    "要|需|应|该|能|可以|会|将|计划|准备|打算|预计|争取|希望|请|让|叫|等|待|快|才|再|必须|建议|负责|目标|确认|确保"
    "|记得|麻烦"
)
# Words in which those characters mean nothing of the kind.
_COMPOUND = "需求|性能|功能|请求|应用|响应|会员|会话|摘要|幂等|快照|申请|不一致|不生效|未读|智能|邀请"
# A topic does not open with what may be an unlisted person's name, straight before its verb.
_NAME = rf"[{SURNAMES}](?!{_WORK})\w{{1,2}}? ?(?:已|刚|正|在|把|{_NOW}|{_LATER}|{VERB})"
_SAFE = rf"(?>{_COMPOUND}|(?!{_PEOPLE}|{_NOT}|{_MODAL}).)"
_TOPIC = rf"(?!{_NAME}){_SAFE}{{2,30}}?"
_THING = rf"(?>{_COMPOUND}|(?!{_PEOPLE}).){{2,30}}?"
_RESULT = (
    rf"(?:{VERB}(?:完成|完毕|好了|完了|掉了|通了|通过了?)|搞定了?|完成了|(?:上线|发布|合并|合入|修复|解决|提测|部署"
    r"|交付)了)"
)
_END = r"(?=[\W啦哈了]*$| ?\()"
_NO_NOUN = "(?!的|后|之后|以后|前|之前|时|率|度|情况|标准|时间|计划|流程|环境|方案|人员|失败|不了|不完|中)"
_DEADLINE = r"[\d日号一二三四五六天底]之?前(?!端)|截止|ddl|\(进行中"
_STUCK = "(?:卡住|阻塞|卡|挡住|block)"

_whole_rule = partial(Rule, whole=True, plain=True)
"""Makes a rule for a clause that names its own topic."""
_topic_rule = partial(_whole_rule, subjectless=True)
"""Makes a rule for a clause that names its topic and no doer."""
_RULES = (
    _whole_rule(Stance.BLOCKED, rf"(?:还|仍然?|一直)?(?:被.{{1,30}}{_STUCK}|{_STUCK}在|受阻于|阻塞于)"),
    Rule(Stance.BLOCKED, r"(?:还|仍然?|一直)?(?:正?在等待?|等待|还等着)(?!你|您|时|队列|的)", plain=True),
    _topic_rule(Stance.BLOCKED, rf"的?{_TOPIC}(?:还|仍然?|一直)?(?:被.{{1,30}}{_STUCK}|{_STUCK}在|受阻|还在等)"),
    _topic_rule(Stance.BLOCKED, rf"(?:{_THING})?(?:(?:没法|无法)(?:继续|推进|联调|提测|开工)|推不动)"),
    _whole_rule(
        Stance.WILL_DO,
        rf"(?:(?:{_LATER})(?:上午|下午)?前? ?{SELF}* ?(?:会|将|要|计划|准备|打算)?|(?:{_NOW})之?前|会|将"
        r"(?!.*[了至到])|计划|准备|打算|来)"
        rf"(?:于|在)?(?:{_LATER}|{_NOW})?之?前?(?:开始|继续|先|再|去|来|主要|重点)*{_WITH}(?:把{_THING})?{VERB}(?!了"
        r"|过|的)",
    ),
    _whole_rule(Stance.WILL_DO, rf"{_TOPIC}由 ?{SELF}+ ?来?(?:负责|跟进|处理){_END}"),
    _topic_rule(
        Stance.WILL_DO,
        rf"{_TOPIC}(?:计划|准备|打算|预计|放到|留到)?(?:{_LATER})前?(?:开始|继续|接着)?{VERB}完?{_END}",
        listed=True,
    ),
    Rule(Stance.WILL_DO, rf"(?:将|来)?负责(?!人|的)(?=.*{VERB})", plain=True),
    Rule(Stance.DONE, rf"{_ALREADY}?{_WITH}{_TRADE}(?:完成了?|[好完]?了)"),
    Rule(Stance.DONE, rf"{_ALREADY}?{_WITH}{VERB}(?:完成了|[好完掉通到]?了)", plain=True),
    Rule(Stance.DONE, rf"{_ALREADY}{_WITH}(?!准备|跟进|推进){VERB}{_NO_NOUN}", plain=True),
    _whole_rule(Stance.DONE, rf"{_ALREADY}?[把将]{_THING}(?:{_RESULT}|(?:{VERB}|降|提升|降低)[到至].+了){_END}"),
    Rule(
        Stance.DONE,
        rf"{_WITH}完成{_NO_NOUN}(?!.*(?:(?:{_NOT}|{_MODAL})(?<!能|需|请|会|应)|{_DEADLINE}))",
        plain=True,
        listed=True,
    ),
    Rule(
        Stance.DOING,
        rf"(?:还|仍然?|一直)?(?:正在|正|在|继续|持续|{_ALREADY}?开始){_WITH}{VERB}(?!环境|群|服|阶段|的)",
        plain=True,
    ),
    Rule(Stance.DOING, rf"(?:正在|还在){_WITH}{_TRADE}"),
    _topic_rule(
        Stance.DONE,
        rf"的?{_TOPIC}(?:{SELF}+ ?)?(?:{_ALREADY}(?:{_TRADE}|完成|解决)(?:完成|完毕)?了?|{_ALREADY}?{_RESULT}){_END}",
    ),
    _topic_rule(Stance.DONE, rf"{_TOPIC}完成{_END}", listed=True),
    _topic_rule(
        Stance.DOING,
        rf"的?{_TOPIC}(?:(?:{SELF}+ ?)?(?<!流水线)(?<!服务|系统|任务|脚本)(?:正在|还在){VERB}中?|(?:{_TRADE}|进行"
        rf"|处理|测试|编写|设计|推进)中){_END}",
    ),
)

_HEDGE = "可能|也许|或许|大概|应该|好像|估计|似乎|貌似|说不定|不确定|按理|理论上"
_CONDITION = "如果|假如|要是|假设|万一|除非|只要|一旦|若(?!干)|的话|否则|不然"
_PARTLY = rf"(?:^|[了大一小]|{VERB})部分|部分(?!的|[a-z])"
"""Matches 部分 where it means "partly", and not "the part" as in 登录部分的测试."""
_LONG_AGO = "上周|上个?月|上个?季度|去年|上个?迭代|以前|之前就|早就?(?![上晨])(?<!今早)|当年|曾经"
# The verb was only the topic of its clause, as in "改了密码之后需要重新登录", and not in "修复了无法登录的问题".
_COMMENT = r"^[^,]*?(?:[之以]后|不[能会要用行是一]|没[有法用]|需要|可以|记得|见(?:文档|下|群))(?![^,]*(?:的|问题|bug))"
_ANY_WORK = rf"{_WORK}|[a-z]{{2}}|\d\.\d|联调|重构|上线|迁移|压测|提测|部署|发版|开发|评审"

CHINESE = Grammar(
    first_person=r"我(?!们|司|方|家)",
    separator=r"[,;] ?(?!\d{3}|没法|无法)",
    filler=rf"(?:{_FILLER}|(?:{_NOW})(?!之?前))[ :!]*",
    companions=rf"(?:(?:和|跟|与|、) ?{OTHER}+ ?)*(?:一起|共同)?",
    rules=_RULES,
    ignored_sentence=(
        rf"\?|[吗么呢吧嘛]\W*$|吗|了没有?\W*$|是否|是不是|有没有|能不能|什么时候|怎么|为什么|哪|谁|{_CONDITION}"
        r"|说(?!明)|表示|提到|告诉|据悉|据称|声称|以为|比如|例如|假装|梦[见到]|开玩笑|恭喜|祝贺|请(?:大家|各位|知悉"
        r"|勿)|哈哈"
        r"|才怪|个[鬼屁]|骗你"
        r"|(?:又|但|不过|后来|结果).*(?:回滚|撤回|撤销|回退)"
    ),
    doubt={
        Stance.DONE: (
            rf"{_COMMENT}|{_HEDGE}|{_LONG_AGO}|{_LATER}|差不多|基本|几乎|一半|{_PARTLY}|大半|[一二三四五六七八九]成|"
            r"(?:完成|做|写"
            r"|进度)了? ?\d\d? ?%"
            r"|(?:但|不过|可是|结果).*(?:没|未|不|还|仍|失败)|再|才|就|终于要|的同[学事]|的人|寂寞|失败了|半天|错了"
            r"|由.{1,6}完成"
        ),
        Stance.DOING: rf"{_COMMENT}|{_HEDGE}|{_LONG_AGO}|请|麻烦",
        Stance.WILL_DO: (
            rf"{_COMMENT}|{_HEDGE}|有空|有时间|看情况|再说|尽量|等.+[再后就]|不了|不完"
            r"|请(?!求)|麻烦|取消|需要|必须|(?:发布|上线|评审)(?:计划|时间|窗口|安排)"
        ),
        Stance.BLOCKED: rf"{_HEDGE}|{_LONG_AGO}|不再|已经?(?:解决|解除|恢复)|解决了|解除了|好了|之前",
    },
    other_clause=rf"(?:{_PEOPLE}|{_NAME})",
    passive="(?!)",
    vague_object=r"[\W了的啦啊呀]*(?:一?下|这个|那个|它|一些|一点|[这那]?个?问题|个? ?bug)?[\W了的啦啊呀]*",
    nothing=r"\W*(?:(?:暂时?|目前)?(?:无|没有?)(?:\W*$|阻塞|问题|风险|卡点|明显)|同上|见|谢|请(?!求)|休假|[他她你])",
    negation=rf"没|未|暂不|不做|取消|推迟|延期|搁置|{_HEDGE}",
    later=_LATER,
    work=_ANY_WORK,
    work_object=rf"(?!的)[^,(]*(?:{_ANY_WORK}|{_TRADE}|改造|改动|原因|闪退|工作|\d ?\w{{0,2}})(?:了|\W*$| ?[,(;])",
    small_talk=rf"{_LIFE}(?!.{{0,2}}{_WORK})",
)
