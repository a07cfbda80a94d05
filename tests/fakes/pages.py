"""A canvas or a document as its readers find it."""

from dataclasses import dataclass, field


@dataclass
class HostedPage:
    id: str
    title: str
    url: str
    created_at: float
    text: str = ""
    links: list[str] = field(default_factory=list)
    styled: list[str] = field(default_factory=list)
    """The words that are bold, italic, struck or code."""
    readers: set[str] = field(default_factory=set)
    open_by_link: bool = False

    def opens_for(self, account: str) -> bool:
        return self.open_by_link or account in self.readers
