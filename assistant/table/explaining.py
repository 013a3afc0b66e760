"""Answers to questions about a game's rules or about heytable, and each game's lesson."""

from dataclasses import replace

from assistant.core import Illegal
from assistant.games.registry import GAMES
from assistant.games.reply import Reply
from assistant.phrases.phrase import confirm, reply
from assistant.table.calls import Explain
from assistant.table.state import TableState
from assistant.wording import joined, sentences

GO_ON = "[yes | yeah] (go on | go ahead | carry on | keep going | continue | tell (me | us) more) | okay | more | next"

EXPLANATIONS = {
    "undo": "Ask me to undo, and I take back the last call that changed anything, as many times as you like. "
    "Redo puts it back.",
    "privacy": "I keep no sound and no table talk, only your calls and what you dictate. "
    "I save no voice prints unless you ask me to remember your voices. Ask me to forget them, and they are erased. "
    "I use no network unless you set up a language model or the display.",
    "addressing": "Say {wake}, then ask in your own words. Rolls, shouts and answers to my questions need no {wake}.",
    "games": "I know {games}. Ask me to play one, or to teach it.",
    "seats": "{seats}",
    "saving": "Every call is saved as you make it, so you can switch me off and carry on another day. "
    "Changing game or table loses nothing.",
    "fairness": "Every face is as likely as any other, whoever asks. I never fudge a roll.",
    "real_dice": "I roll, unless you tell me that you roll your own dice. Then I ask what they show, and do the sums.",
    "notes": "Say, note that, and then up to two hundred words. Notes go in the recap and the written chronicle, "
    "and I can read them back.",
    "voice": "Ask me to speak louder, quieter, faster or slower, or to be brief and give no hints. "
    "Say stop to cut me off.",
    "breaks": "Tell me to take a break, and I ignore everything until I hear {wake}, wake up.",
    "itself": "I am hey table, your referee. I roll the dice, keep the score and the sheets, and explain the rules.",
    "names": "I learn your voice when you tell me your name, and ask who it is when I am not sure. "
    "I read a new name back: if it is wrong, rename or undo. Names that sound alike need a nickname.",
    "display": "Start me with the display option, and a screen shows the game. "
    "Add the LAN option, and phones can scan its code and tap their calls.",
}


def explain(state: TableState, call: Explain, wake: str) -> Reply:
    if not call.topic:
        return _lesson(call.but(game=call.game or state.game))
    for name in state.running:
        if text := GAMES[name].replies.explanations.get(call.topic):
            return Reply(text)
    if text := EXPLANATIONS.get(call.topic):
        players = state.games[state.game].players
        seats = f"Clockwise: {joined(players)}." if players else "Nobody is seated yet."
        return Reply(text.format(wake=wake, games=joined([game.title for game in GAMES.values()]), seats=seats))
    for game in GAMES.values():
        if text := game.replies.explanations.get(call.topic):
            return Reply(f"That is from {game.title}. {text}")
    raise Illegal("no_explanation")


def _lesson(call: Explain) -> Reply:
    """One step, and an offer of the next."""
    if not (steps := GAMES[call.game].replies.lesson[call.step :]):
        raise Illegal("no_explanation")
    if len(steps) == 1:
        return Reply(sentences(steps[0], "That is all you need."))
    following = call.but(step=call.step + 1)
    question = confirm("Shall I go on?", following)
    return Reply(steps[0], question=replace(question, replies=(*question.replies, reply(GO_ON, lambda _: following))))
