"""A model rewords a finished draft. Nothing here loads an HTTP client: that comes with the `Model` passed in."""
