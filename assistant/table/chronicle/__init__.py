"""The table's story. episodes.py reads it from the log; written.py and spoken.py tell it."""
