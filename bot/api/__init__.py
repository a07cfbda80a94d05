"""The HTTP API and the MCP server. They only translate: handlers/api decides."""
