"""Code that several types of source use."""
