"""The one place that interprets: from a typed line (text.py) or what was heard (speech.py) to a meaning."""
