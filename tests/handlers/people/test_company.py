"""Forty people in four teams, known only from their channels. Fourteen commit under an address that is not listed."""

import pytest

from tests.fakes.repo import Repo
from tests.product_text import product_words

pytestmark = pytest.mark.thorough

TEAMS = {
    "payments": [
        ("Maya Patel", "maya.patel", "Maya Patel <maya.p91@mail.example>"),
        ("Robert Miller", "robert.miller", "Bob Miller <bobm@mail.example>"),
        ("José García", "jose.garcia", "Jose Garcia <jg@oldfirm.example>"),
        ("Olga Petrova", "olga.petrova", "darkwing <5512+darkwing@users.noreply.github.com>"),
        *[(name, name.lower().replace(" ", "."), "") for name in ("Tom Baker", "Tom Reed", "Sara Miller")],
        *[(name, name.lower().replace(" ", "."), "") for name in ("Ivan Novak", "Lena Koch", "Omar Haddad")],
    ],
    "search": [
        ("Priya Nair", "priya", "pnair <88+pnair@users.noreply.github.com>"),
        ("Kate Olsen", "kate.olsen", "Kate Berg <kate.olsen@oldfirm.example>"),
        ("Daniel Kim", "dkim", "daniel <daniel@Daniels-MacBook.local>", "Daniel Kim <dk@mail.example>", ""),
        *[(name, name.lower().replace(" ", ""), "") for name in ("Nina Rossi", "Paul Kim", "Emma Stone", "Raj Shah")],
        *[(name, name.lower().replace(" ", ""), "") for name in ("Hugo Blanc", "Ada Okafor", "Finn Walsh")],
    ],
    "ledger": [
        ("张三丰", "e1001", "zhangsanfeng <zsf1990@qq.example>"),
        ("曾小明", "e1002", "Xiaoming Zeng <xm@163.example>"),
        ("王丽华", "e1003", "wlh <80412233@qq.example>"),
        ("刘洋", "e1004", "Tony Liu <tony@mail.example>"),
        *[(name, f"e11{n}", "") for n, name in enumerate(("张伟", "王芳", "刘敏", "陈静", "杨帆", "赵磊"))],
    ],
    "mobile": [
        ("李娜", "lina", "李娜 <nana@126.example>"),
        ("周杰", "zhoujie", "小周 <377120@qq.example>"),
        ("Wei Huang", "wei.huang", "黄伟 <31+hw-dev@users.noreply.github.com>"),
        *[(name, f"e12{n}", "") for n, name in enumerate(("李强", "吴婷", "徐亮", "孙悦", "马超", "朱琳", "胡军"))],
    ],
}
"""Each person's name, the local part of their company address, and who their commits say they are: "" for that."""
OUTSIDERS = ["Maya Chen <maya@vendor.example>", "李明 <liming@example.com>", "renovate[bot] <bot@renovate.example>"]


def test_after_one_tap_each_everyone_has_their_own_work_and_nobody_elses(closed_office):
    office, settings, people = closed_office, [], {}
    for team, members in TEAMS.items():
        repo, users = Repo(office.folder / f"{team}-code"), []
        for name, login, *authors in members:
            user = office.add_user(f"U1{len(people):02}", name=name, email=f"{login}@example.com")
            work = {f"feat: add report {len(people)}-{n}" for n in range(len(authors))}
            for subject, author in zip(sorted(work), authors, strict=True):
                repo.commit_many([subject], author=author or f"{name} <{login}@example.com>", at="2026-04-08T10:00:00Z")
            people[user.id] = user, work
            users.append(user)
        for author in OUTSIDERS:
            repo.commit_many(["feat: add a vendor hook"], author=author, at="2026-04-08T11:00:00Z")
        channel = office.fake.add_channel(users)
        settings += [
            f'[[teams]]\nid = "{team}"\nroster = "{channel.id}"\nsources = ["{team}"]\ndraft_at = "16:00"',
            f'[[sources]]\nname = "{team}"\ntype = "git"\npath = "{team}-code"\nfetch = false',
        ]
    office.down_until("2026-04-10T15:00:00Z", people="", team="\n".join(settings), sources="")
    office.time.go_to("2026-04-10T16:00:00Z")

    def is_right(account):
        report = office.report(f"{office.fake.service}-{account}")
        return {each.title for each in report.evidence} == people[account][1]

    right_before, taps = sum(map(is_right, people)), 0
    for user, _ in people.values():
        if product_words("Are these yours?") in (last := user.messages[-1]).summary:
            user.click(last.primary[0], message=last)
            taps += 1
    assert [account for account in people if not is_right(account)] == []
    assert (right_before, taps, len(people)) == (26, 14, 40)
