"""A model writes a finished draft's sentences, and two checks keep them true. Nothing here loads an HTTP client."""
