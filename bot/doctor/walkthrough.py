"""The checks that `doctor --live` asks the admin to make by eye: only a real workspace or tenant can settle them."""

from pipeline.language.text import Text

_COPYING = Text(
    "Copy test 3, on a computer and on a phone. Pasted, it should keep its lines, its indent and its signs.",
    "分别在电脑和手机上复制测试 3：粘贴后换行、缩进和符号都应保持不变。",
)
POINTS = {
    "slack": (
        Text(
            "Open App Manifest in the app's settings. It should show no error, and match manifest.yaml, also if the "
            "link from `init` made the app.",
            "打开应用设置中的 App Manifest：应没有报错，且与 manifest.yaml 一致（用 `init` 的链接创建的应用也一样）。",
        ),
        Text(
            "The tests should be in your DM with the app, and not under Slackbot.",
            "测试消息应出现在你与应用的私信中，而不是 Slackbot 里。",
        ),
        Text(
            "Test 2 should hold every numbered line, in order, each with its link.",
            "测试 2 应按顺序包含所有带编号的行，每行都有链接。",
        ),
        Text(
            "Tests 1 and 5 should show @here, asterisks and angle brackets as typed, with no highlighted mention.",
            "测试 1 和 5 中的 @here、星号和尖括号应原样显示，不应出现高亮的提醒。",
        ),
        _COPYING,
        Text(
            "Test 4 should be there once. Twice means that it was not found again.",
            "测试 4 应只有一条；出现两条说明没能找回它。",
        ),
        Text("Test 4 should say that it was updated in place.", "测试 4 应显示“已在原处更新”。"),
        Text(
            "With `serve` running, open the app's Home tab as the lead of your largest team. It should not be empty.",
            "在 `serve` 运行时，以最大团队负责人的身份打开应用的主页：不应是空白。",
        ),
        Text(
            "Test 4 should have a reply in its thread: note whether it notified you. If you archive a roster's "
            "channel, run `doctor` to see whether its members are still read.",
            "测试 4 的话题中应有一条回复，请留意是否收到通知。"
            "若归档了成员名单所在的频道，请运行 `doctor` 查看是否仍能读取成员。",
        ),
        Text(
            "Send `/weekly-report note test` and click Settings in test 1. You should get one answer and one form.",
            "发送 `/weekly-report note test`，并点击测试 1 中的“设置”：应只收到一条回复、打开一个表单。",
        ),
        Text(
            "Open Edit on a draft and save it untouched. No line should be marked as edited.",
            "在草稿上点“编辑”，不作修改直接保存：不应有任何一行被标为已修改。",
        ),
        Text(
            "“Key progress” in test 1 should be bold, without asterisks. See where test 2 folds behind “Show more”.",
            "测试 1 中的“重点进展”应为粗体且不带星号。请留意测试 2 从哪里开始折叠。",
        ),
        Text(
            "If you have Enterprise Grid, Slack Connect or guests, have one such person ask for a draft. After the "
            "first Friday, run `doctor`: no message should have failed.",
            "如果使用 Enterprise Grid、Slack Connect 或访客账号，请让其中一人获取草稿。"
            "第一个周五过后运行 `doctor`：不应有发送失败的消息。",
        ),
    ),
    "feishu": (
        Text(
            "Open Permissions & Scopes in the console. Each scope of feishu-scopes.json should be there, and granted. "
            "Under Events & Callbacks, both tabs should use the long connection.",
            "打开开发者后台的“权限管理”：feishu-scopes.json 中的权限都应已开通；“事件与回调”的两个页签都应使用长连接。",
        ),
        Text(
            "Tests 1, 2 and 4 should be cards, on a phone too. Unfolded, test 2 should hold every numbered line.",
            "测试 1、2、4 应显示为卡片，手机上也一样；展开测试 2，应包含所有带编号的行。",
        ),
        Text(
            "With `serve` running, click Settings in test 1 and save the form. A confirmation should replace it.",
            "在 `serve` 运行时，点击测试 1 中的“设置”并保存：表单应变为保存成功的提示。",
        ),
        Text(
            "On a draft, save “n/a” as the reflection. It should be refused, with your text still in its box.",
            "在草稿中把本周思考填为“无”并保存：应被拒绝，且输入的文字仍在。",
        ),
        Text(
            "Fill a box with 1,000 Chinese characters and emoji, save it and open it again. Nothing should be missing.",
            "在输入框中填满 1,000 个汉字和表情，保存后再打开：内容应完整。",
        ),
        Text(
            "Tests 1, 3 and 5 should show <at id=all> as typed, with no mention, and the link should read "
            "“a & b <c> [d]|e”.",
            "测试 1、3、5 中的 <at id=all> 应原样显示，不应 @ 任何人；链接文字应为“a & b <c> [d]|e”。",
        ),
        Text("Test 4 should be there once, although it was sent twice.", "测试 4 发送了两次，但应只出现一条。"),
        Text(
            "Click Refresh on a draft after a new commit. The new line should appear, and stay.",
            "提交新代码后在草稿上点“刷新”：新的一行应出现，且不会消失。",
        ),
        Text(
            "Test 4 should have a reply in its thread, or one that quotes it.",
            "测试 4 应有一条话题回复，或一条引用它的消息。",
        ),
        Text(
            "Take the bot out of a roster's group and run `doctor`. It should name the group. Then add the bot again.",
            "把机器人移出成员名单所在的群，再运行 `doctor`：应指出是哪个群。之后请重新添加机器人。",
        ),
        Text(
            "List someone by their enterprise mailbox alone, and run `doctor`. It should find their account.",
            "在配置中只用企业邮箱登记一位成员，再运行 `doctor`：应能找到其账号。",
        ),
        Text(
            "Click Settings in test 1. A form should arrive, with no error 200340 or 200341.",
            "点击测试 1 中的“设置”：应收到表单，且不出现 200340 或 200341 错误。",
        ),
        Text(
            "Type / in the DM and choose weekly-report. A draft should arrive.",
            "在私信中输入 / 并选择 weekly-report：应收到草稿。",
        ),
        _COPYING,
        Text(
            "On Lark or a private deployment, check that the command panel and 汇报 exist. After the first Friday, "
            "run `doctor`: no message should have failed.",
            "使用 Lark 或私有化部署时，请确认有指令面板和汇报。第一个周五过后运行 `doctor`：不应有发送失败的消息。",
        ),
    ),
}
