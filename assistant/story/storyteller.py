"""Has the language model draft a wish, in the background and against a deadline."""

import threading
import time
from contextlib import suppress
from dataclasses import replace
from string import Template

from pydantic import ValidationError

from assistant import paths
from assistant.config import LanguageModel
from assistant.games.reply import Draft, Reply, Wish
from assistant.oracles.oracle import Role
from assistant.story.checks import CheckedDraft, Proposals
from assistant.text_files import decode
from assistant.wording import sentences


def prompt(name: str) -> Template:
    """The user's own, from the prompts folder in heytable's home, or else ours."""
    own = paths.home() / "prompts" / f"{name}.txt"
    text = decode((own if own.exists() else paths.shipped("prompts") / own.name).read_bytes())
    return Template("\n".join(text.strip().splitlines()))


class Storyteller:
    def __init__(self, settings: LanguageModel) -> None:
        self.settings = settings
        self.prompts = {file.stem: prompt(file.stem) for file in paths.shipped("prompts").glob("*.txt")}

    def begin(self, wish: Wish) -> "Job":
        return Job(self, wish)


class Job:
    def __init__(self, storyteller: Storyteller, wish: Wish) -> None:
        self.wish, self._storyteller = wish, storyteller
        self.draft: Draft | None = None
        self.fault = "is too slow"
        self._deadline = time.monotonic() + storyteller.settings.deadline
        self._done, self._cancelled = threading.Event(), threading.Event()
        threading.Thread(target=self._write, daemon=True).start()

    @property
    def ready(self) -> bool:
        return self._done.is_set() or time.monotonic() >= self._deadline

    def cancel(self) -> None:
        self._cancelled.set()

    def reply(self) -> Reply:
        """Waits until the deadline at most. A failure costs one remark, and then the words that need no model."""
        self._done.wait(max(0, self._deadline - time.monotonic()))
        self.cancel()
        worded = self.wish.worded(draft := self.draft)
        return worded if draft else replace(worded, text=sentences(f"The language model {self.fault}.", worded.text))

    def _write(self) -> None:
        from assistant.story.server import Failed  # the openai package is slow to import

        try:
            draft = CheckedDraft(text=self._ask(self.wish.prompt))
            if not draft.uses(self.wish.grounds):
                raise Failed("wandered off")
            if self.wish.keeps_to and not draft.keeps_to(self.wish.keeps_to):
                raise Failed("changed the story")
            self._keep(Draft(draft.text))
            # Small models write fair prose and poor JSON, so the prose stands even if this second request fails.
            with suppress(Failed, ValidationError):
                if self.wish.with_cast:
                    said = self._ask("cast").split("</think>")[-1]
                    proposed = Proposals.model_validate_json(said[said.find("{") : said.rfind("}") + 1])
                    cast = tuple(Role(name=role.name, wants=role.wants) for role in proposed.cast)
                    self._keep(Draft(draft.text, cast, proposed.scene))
        except Failed as failure:
            self.fault = str(failure)
        except ValidationError:
            self.fault = "wrote nothing that I can use"
        finally:
            self._done.set()

    def _keep(self, draft: Draft) -> None:
        if not self._cancelled.is_set():
            self.draft = draft

    def _ask(self, name: str) -> str:
        from assistant.story.server import complete

        settings, prompts = self._storyteller.settings, self._storyteller.prompts
        system = prompts["system"].safe_substitute(limits=settings.content_limits)
        return complete(
            settings, system, prompts[name].safe_substitute(self.wish.facts), self._deadline, self._cancelled.is_set
        )
