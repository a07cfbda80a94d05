"""Replies in the DM that edit a draft or comment on a report, and whole reports that are pasted there."""
