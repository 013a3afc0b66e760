"""An episode of the chronicle in prose."""

from assistant.config import LanguageModel
from assistant.games.episode import Episode, Weight
from assistant.games.reply import Reply, Wish
from assistant.story.storyteller import Storyteller

MOST_LINES = 80


def retell(episode: Episode, settings: LanguageModel) -> str:
    """Gives the episode its retelling, or else returns the fault: "The language model ..."."""
    if not episode.beats:
        return ""
    record = [line.text for line in episode.lines()][-MOST_LINES:]
    facts = {"story": "\n".join(f"- {line}" for line in record)}
    heaviest = max(beat.weight for beat in episode.beats)
    grounds = [f"{beat.about} {beat.text}" for beat in episode.beats if beat.weight >= min(heaviest, Weight.MAJOR)]
    wish = Wish("retelling", facts, lambda draft: Reply(), grounds[-4:], keeps_to=" ".join(record))
    job = Storyteller(settings).begin(wish)
    job.reply()
    episode.retelling = job.draft.text if job.draft else ""
    return "" if job.draft else job.fault
