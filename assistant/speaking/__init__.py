"""From words to sound."""

RATE = 22_050  # of everything that heytable says
PATIENCE = 15  # seconds that a voice may take over one sentence
