"""What a feature registers. Each feature's `feature.py` has one `Feature`, and `handlers/features.py` lists them."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field

from handlers.core.context import RequestContext, Services
from handlers.core.messages import Message, Notice, Reply
from pipeline.language.text import Text
from storage.jobs import Job
from storage.scheduled_tasks import ScheduledTask


@dataclass(frozen=True)
class ChatCommand:
    """A command that can be sent in the DM or after /weekly-report."""

    names: tuple[str, ...]
    run: Callable[[RequestContext, str], Notice]
    """The handler. It is given the words that follow the command's name."""
    usage: Text
    purpose: Text
    """`usage` and `purpose` make the command's line in `help`."""
    fits: Callable[[str], object] = lambda rest: not rest
    """Whether the words after the name are this command's. In a DM, “status of the rollout is…” is just a message."""
    is_unmistakable: Callable[[str], object] = lambda rest: False
    """Whether those words could be nothing else, so that they are not offered for the report if it is refused."""
    mentions_after: str | None = None
    """Set if it takes @mentions of people: the pattern that must come before one, which may be empty."""
    is_for_leads: bool = False
    """`help` lists it apart, and only to leads and admins."""


@dataclass(frozen=True)
class Feature:
    """The commands, buttons, forms, posts, jobs and scheduled tasks that one feature handles."""

    commands: Sequence[ChatCommand] = ()
    buttons: Mapping[str, Callable[..., Reply]] = field(default_factory=dict)
    """By action name. A handler is given the request's context, then the action's arguments."""
    forms: Mapping[str, Callable[..., Reply]] = field(default_factory=dict)
    """By action name. A handler is given the context, the form's values, then the action's arguments."""
    posts: Mapping[str, Callable[..., Message | None]] = field(default_factory=dict)
    """By topic. A renderer is given a `RenderContext`, then the ids in the post's subject. None sends nothing."""
    jobs: Mapping[str, Callable[[Services, Job], None]] = field(default_factory=dict)
    """By job kind."""
    scheduled: Mapping[str, tuple[Callable[[Services, ScheduledTask], None], Text]] = field(default_factory=dict)
    """By kind of scheduled task, each with the name that the admins are told if it keeps failing."""
