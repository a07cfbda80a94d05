"""Lays a whole report that its author pasted into a draft's fields."""
