"""Fits models/judge.json."""
