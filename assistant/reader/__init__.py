"""The learned reader: from people's own words to an intent and a tag for each word. models/README.md is its card."""
