"""How other services are called. A client loads only when something that needs it is configured."""
