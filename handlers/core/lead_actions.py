"""The names of the buttons for leads that several features show. Posted messages hold them, so none may be renamed."""

from handlers.core.messages import ActionName
from pipeline.language.text import Text

REMIND, PASS_ON = Text("Remind", "催交"), Text("Pass a blocker on", "转交阻塞")


class LeadAction(ActionName):
    TEAM_REPORT = "team_report"
    OVERVIEW = "overview"
    REMIND = "remind"
    PASS_ON = "pass_on"
