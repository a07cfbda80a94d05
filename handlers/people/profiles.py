"""Reads people's chat profiles. A profile's e-mail address is the only link that needs no approval."""

import logging
from collections.abc import Container
from dataclasses import replace
from datetime import timedelta

from handlers.admin.alerts import alert
from handlers.core import outbox
from handlers.core.chat import ChatError, Profile, ProfileHidden, Unreachable
from handlers.core.context import Services
from handlers.people.ownership import end_claim
from pipeline.domain.people import EMAIL, Account, Person
from pipeline.domain.period import zone_named
from pipeline.domain.team import added_to
from pipeline.language.text import Language, Refusal, Text
from storage.accounts import Proof, adopted_id, via_of
from storage.db import Store

log = logging.getLogger(__name__)

_PROFILE_LIFE = timedelta(days=1)
_VOUCHED = (Proof.SETTINGS, Proof.PLATFORM)
"""An approved or claimed address finds commits. It does not open a person's drafts to whoever holds it."""

_DEACTIVATED = Text(
    "The chat account {account} of {name} is deactivated or unknown, so it gets no drafts and no reports to review. "
    "If they have left, take them out of the settings; if not, correct the account there.",
    "{name} 的聊天账号 {account} 已停用或不存在，收不到草稿和待审阅的周报。"
    "如已离职，请从配置文件中移除；否则请更正其中的账号。",
)
_UNLINKED = Text(
    "I no longer take the {platform} account of {holder} for {name}: its e-mail address is not in that entry of the "
    "settings. If it is theirs, list the address there.",
    "已解除 {holder} 的 {platform} 账号与 {name} 的关联：该账号的邮箱不在此人的配置中。如确是本人，请把邮箱加入配置。",
)
_UNCONFIRMED = Text(
    "The {platform} account of {holder} has the e-mail address of {name}, but {platform} has not confirmed the "
    "address, as can happen with single sign-on. If the account is theirs, add this to their entry in the settings: "
    'accounts = {{ {service} = "{account}" }}',
    "{holder} 的 {platform} 账号使用了 {name} 的邮箱，但 {platform} 尚未验证该邮箱（通过单点登录加入时可能如此）。"
    '如确是本人，请在配置文件中此人名下添加：accounts = {{ {service} = "{account}" }}',
)


def has_fresh_profile(services: Services, person: Person, life: timedelta = _PROFILE_LIFE) -> bool:
    return person.profile_read_at is not None and services.clock() - person.profile_read_at < life


def refresh_profile(services: Services, person: Person, life: timedelta = _PROFILE_LIFE) -> Person:
    """Return the person, after reading their profile again if it is older than `life`.

    If it cannot be read they are returned as they are. A deactivated account, or one that is no longer theirs, is
    recorded and reported to the admins.
    """
    addresses = _addresses(services, person)
    if not addresses or has_fresh_profile(services, person, life):
        return person
    try:
        found = ((each, _profile(services, person, each)) for each in addresses)
        address, profile = next((pair for pair in found if pair[1]), (addresses[0], None))
    except ChatError as error:
        log.warning("The profile of %s was not read: %s", person.id, error)
        return person
    if profile:
        # A new address may end a colleague's claim to it, which queues jobs.
        is_as_stored = person.accounts.issuperset(profile.emails) and not profile.guest
        with services.db.write_each() if is_as_stored else services.db.write() as store:
            if _link_holds(store, person, address, profile):
                if address != addresses[0]:
                    store.people.seen_on(person.id, address.service)
                keep_profile(services, store, person.id, address, profile, person.accounts)
                return store.people.get(person.id) or person
    with services.db.write() as store:
        if profile:
            store.people.disown(person.id, address)
            news = _UNLINKED.fill(platform=address.service.title(), holder=profile.name, name=person.name)
            alert(store, services.org, news, services.clock())
        else:
            store.people.deactivate(person.id, services.clock())
            if not person.deactivated and any(each.id == person.id for each in services.org.people):
                news = _DEACTIVATED.fill(name=person.name, account=address.name)
                alert(store, services.org, news, services.clock())
        return store.people.get(person.id) or person


def look_up_profile(services: Services, person: Person, life: timedelta = _PROFILE_LIFE) -> Person:
    """Find the person's chat account and refresh their profile, so their zone is known before they ever write."""
    try:
        address = find_address(services, person)
    except ChatError as error:
        log.warning("The chat account of %s was not looked up: %s", person.id, error)
        return person
    return refresh_profile(services, replace(person, accounts=person.accounts | {address}), life) if address else person


def find_address(services: Services, person: Person) -> Account | None:
    """Return the chat account to write to: the one used last, or else one found by a trusted e-mail address."""
    if known := known_address(services, person):
        return known
    with services.db.read() as store:
        emails = [
            each for each in sorted(person.accounts) if each.service == EMAIL and store.people.owner(each, _VOUCHED)
        ]
    for platform, chat in services.chats.items():
        for email in emails:
            name = chat.find_account(email.name)
            if name is None:
                continue
            with services.db.write() as store:
                # Another job may have made the same link meanwhile, so check the owner rather than the result.
                store.people.link(person.id, Account(platform, name), Proof.PLATFORM, via=email)
                if (owner := store.people.owner(Account(platform, name))) and owner.id == person.id:
                    return Account(platform, name)
    return None


def known_address(services: Services, person: Person) -> Account | None:
    return next(iter(_addresses(services, person)), None)


def _addresses(services: Services, person: Person) -> list[Account]:
    return [each for each in person.chat_accounts if each.service in services.chats]


def match_account(services: Services, store: Store, address: Account, profile: Profile) -> None:
    """Link an unknown chat account to whoever has one of its e-mail addresses.

    Anyone could have typed an unconfirmed address, so the admins are asked about it instead.
    """
    if claimed := unconfirmed_owner(store, address, profile):
        account = {"platform": address.service.title(), "service": address.service, "account": address.name}
        alert(store, services.org, _UNCONFIRMED.fill(holder=profile.name, name=claimed.name, **account), "once")
    for email in profile.emails:
        person = store.people.owner(email, _VOUCHED)
        if person is None or person.names_on(address.service):
            continue
        if store.people.link(person.id, address, Proof.PLATFORM, via=email):
            store.people.seen_on(person.id, address.service)
            keep_profile(services, store, person.id, address, profile)
            outbox.queue_delivery(store, store.posts.revive(person.id))
            return


def unconfirmed_owner(store: Store, address: Account, profile: Profile) -> Person | None:
    """Return the person who has the profile's unconfirmed e-mail address, and no account on its platform."""
    email = profile.unconfirmed_email
    person = store.people.owner(Account.email(email), _VOUCHED) if email else None
    return person if person and not person.names_on(address.service) else None


def keep_profile(
    services: Services, store: Store, person: str, address: Account, profile: Profile, linked: Container[Account] = ()
) -> None:
    """Store what the profile of the person's chat account says. Those of its addresses in `linked` are known."""
    for email in profile.emails:
        if email not in linked:
            end_claim(store, services.org, email, person, services.clock())
            store.people.link(person, email, Proof.PLATFORM, via=address)
    if profile.guest and all(each.id != person for each in services.org.people):
        store.teams.remove_from_rosters(person, [*map(added_to, services.org.teams)])
    # This comes last because it marks the profile as read, and the statements may commit one by one.
    store.people.keep_profile(person, zone_of(profile), language_of(profile), services.clock(), guest=profile.guest)


def zone_of(profile: Profile) -> str | None:
    """Return the profile's time zone, or None unless it has one that this machine knows."""
    try:
        return zone_named(profile.zone) if profile.zone else None
    except Refusal:
        return None


def language_of(profile: Profile) -> Language | None:
    """Return the profile's language, unless it is English: platforms report that for anyone who never chose."""
    return None if profile.language == "en" else profile.language


def _profile(services: Services, person: Person, address: Account) -> Profile | None:
    """Return the account's profile, or None if it is deactivated or is not a person's."""
    try:
        return services.chats[address.service].profile(address.name)
    except ProfileHidden:
        return Profile(person.name, guest=person.guest)
    except Unreachable:
        return None


def _link_holds(store: Store, person: Person, address: Account, profile: Profile) -> bool:
    """Return whether a chat account that was matched by its e-mail address is still this person's.

    It is not if the settings give that address to someone else. A link with no record of the address that it came
    through must agree with today's settings, and gets that record here.
    """
    proof, via = store.people.reason_for(address)
    if proof is not Proof.PLATFORM or adopted_id(address) == person.id or not profile.emails:
        return True
    if via in {via_of(email) for email in profile.emails}:
        return True
    listed = {email: owner.id for email in profile.emails if (owner := store.people.owner(email, [Proof.SETTINGS]))}
    theirs = [email for email, owner in listed.items() if owner == person.id]
    if not listed and _is_known_elsewhere(store, person, address):
        theirs = [email for email in profile.emails if email in person.accounts]
    if theirs:
        store.people.relink(address, via=theirs[0])
    return bool(theirs) or (via is not None and not listed)


def _is_known_elsewhere(store: Store, person: Person, address: Account) -> bool:
    """Return whether the settings or a roster give them another chat account, which may have supplied their address."""
    others = [each for each in person.chat_accounts if each != address]
    return any(adopted_id(each) == person.id or store.people.owner(each, [Proof.SETTINGS]) for each in others)
