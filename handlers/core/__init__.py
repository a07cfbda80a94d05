"""What every feature works with: the request's context, access, report writes, the outbox and messages."""
