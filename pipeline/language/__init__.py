"""Text in English and Chinese."""
