"""An opening in words, with a language model's draft or without."""

from collections.abc import Sequence
from functools import partial

from assistant.games.iawa import calls as c
from assistant.games.iawa import events as e
from assistant.games.iawa.opening_phrases import WHO_IS_IN_IT
from assistant.games.reply import Draft, Reply, Wish, suggestion
from assistant.oracles.oracle import Entry
from assistant.phrases.names import likeness
from assistant.phrases.phrase import Question, confirm
from assistant.wording import as_sentence, closed, joined, passages, sentences

LEADS = ("In a wicked age…", "The second card.", "The third.", "And the last.")  # an ellipsis is a long pause


def words(event: e.Opened | e.ElementsRead | e.RolesWanted | e.SceneSuggested | e.InterestsSuggested) -> str | Reply:
    match event:
        case e.Opened():
            elements = event.opening.elements
            texts = [element.text for element in elements]
            wish = Wish("opening", _facts(elements, event.cast), partial(_after_reading, event), texts, with_cast=True)
            cards = (sentences(lead, _with_its_people(element, event.cast)) for lead, element in zip(LEADS, elements))
            return Reply(passages(*cards, ""), wish=wish)
        case e.ElementsRead(redrawn=True):
            return _with_its_people(event.elements[0], event.cast)
        case e.ElementsRead():
            return passages(*(closed(element.text) for element in event.elements))
        case e.RolesWanted():
            return Reply(question=_who_is_in(event.element))
        case e.SceneSuggested():
            return suggestion("scene", _facts(event.elements, event.cast), event.scene)
        case e.InterestsSuggested():
            facts = _facts(event.elements, [name for card in event.interests for name in card])
            return Reply(wish=Wish("interests", facts, partial(_interests, event), meanwhile="Let me think."))


def _with_its_people(element: Entry, cast: Sequence[str]) -> str:
    people = [role.name for role in element.roles if role.name in cast]
    return sentences(closed(element.text), f"… Enter {joined(people)}." * bool(people))


def _facts(elements: Sequence[Entry], cast: Sequence[str]) -> dict[str, str]:
    return {"elements": "\n".join(f"- {element.text}" for element in elements), "cast": ", ".join(cast) or "nobody yet"}


def _after_reading(event: e.Opened, draft: Draft | None) -> Reply:
    opening, woven = event.opening, f"{draft.text} …" if draft else ""
    proposed = [
        role
        for role in (draft.cast if draft and opening.unpeopled else ())
        if any(element.mentions(role.name) for element in opening.elements)
        and not any(likeness(role.name, name) for name in event.cast)
    ]
    if proposed:
        text = f"I suggest {joined(role.name for role in proposed)}. Shall I add them?"
        return Reply(woven, question=confirm(text, yes=c.NameRoles(roles=tuple(proposed), rest=True)))
    if opening.unpeopled:
        return Reply(woven, question=_who_is_in(opening.elements[opening.unpeopled[0] - 1]))
    return Reply(sentences(woven, "For a first scene:", as_sentence((draft and draft.scene) or event.scene)))


def _who_is_in(element: Entry) -> Question:
    return Question(f"{closed(element.text)} Who is in this one?", WHO_IS_IN_IT)


def _interests(event: e.InterestsSuggested, draft: Draft | None) -> Reply:
    if draft:
        return Reply(draft.text)
    cards = (sentences(*(f"For {name}: {wants}." for name, wants in card.items())) for card in event.interests)
    return Reply(passages(*cards), question=confirm("Shall I write those down?", yes=c.TakeInterests()))
