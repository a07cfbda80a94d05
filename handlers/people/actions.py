"""The names that this feature's buttons and forms carry. Posted messages hold them, so none may be renamed."""

from handlers.core.messages import ActionName


class PeopleAction(ActionName):
    DECIDE_LINK = "decide_link"
    CONFIRM_MATCHES = "confirm_matches"
    CHOOSE_MATCHES = "choose_matches"
    CLAIM = "claim"
    CHOOSE_ADDRESSES = "choose_addresses"
    SETTLE = "settle_claim"
    ADD_MEMBER = "add_member"
    CHOOSE_TEAM = "choose_team"
    REMOVE_MEMBER = "remove_member"
