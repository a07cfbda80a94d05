"""Clients for other services. Each is loaded only when something that needs it is configured."""
