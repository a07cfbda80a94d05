"""What a token may do, over the HTTP API and MCP alike. Nothing here submits or approves."""
