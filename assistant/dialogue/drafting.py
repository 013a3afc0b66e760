"""The part of an answer that the language model is still writing."""

from dataclasses import dataclass

from assistant.games.reply import Reply, Wish
from assistant.story.storyteller import Job, Storyteller


@dataclass(frozen=True)
class Finished:
    reply: Reply
    hint: str  # to end on, unless the reply asks something
    meanwhile: str  # what was said while the model wrote


class Drafting:
    """One draft at a time."""

    def __init__(self, storyteller: Storyteller | None) -> None:
        self._storyteller = storyteller
        self._job: Job | None = None
        self._hint = ""

    @property
    def under_way(self) -> bool:
        return bool(self._job)

    def begin(self, wish: Wish, hint: str) -> bool:
        """False if the table has no language model."""
        if self._storyteller:
            self._job, self._hint = self._storyteller.begin(wish), hint
        return self.under_way

    def drop(self) -> None:
        if self._job:
            self._job.cancel()
        self._job = None

    def take(self, wait: bool) -> Finished | None:
        """The draft, once the model has written it or has failed to."""
        if not self._job or not (wait or self._job.ready):
            return None
        job, self._job = self._job, None
        return Finished(job.reply(), self._hint, job.wish.meanwhile)
