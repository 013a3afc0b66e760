"""The calls of every game, as the learned reader knows them. Their examples are in sentences/."""

from assistant.core import NeverMind
from assistant.games.registry import GAMES
from assistant.phrases.intent import Intent, Piece
from assistant.table import calls as c
from assistant.table import seat_phrases
from assistant.table.seating import start
from assistant.wording import joined

SEATING = {
    "game": Piece("choice"),
    "player": Piece("new", many=True),
    "leader": Piece("new"),
    "count": Piece("#2-7"),  # "four of us"
    "same": Piece("choice"),  # people as last time
    "me": Piece("choice", many=True),  # the speaker "plays" or "leads", and so is asked for a name
}


def _start_gist(call: c.Start) -> str:
    game = GAMES[call.game].title if call.game else "this game"
    gist = f"start {game} afresh" if call.afresh else f"play {game}"
    return f"{gist} with {joined(call.players)}" if call.players else gist


def _deliver_gist(call: c.Deliver) -> str:
    if call.wordiness:
        return {"brief": "be brief", "usual": "talk normally", "chatty": "talk more"}[call.wordiness]
    if call.volume:
        return "speak louder" if call.volume > 0 else "speak quieter"
    return "speak faster" if call.speed > 0 else "speak slower"


def _forget_gist(call: c.ForgetVoices) -> str:
    return f"forget the voice of {joined(call.who)}" if call.who else "forget your voices"


UNDO = Intent("undo", "undo", c.Undo)
INTENTS = (
    UNDO,
    Intent("redo", "redo", c.Redo),
    Intent("repeat", "say that again", c.Repeat),
    Intent("status", "say how things stand", c.Status),
    Intent("help", "list what you can say", c.Help),
    Intent("explain", "explain that", c.Explain),
    Intent("teach", "teach you the game", c.Explain, {"game": Piece("choice")}),
    Intent("start", _start_gist, start, SEATING),
    Intent("start_afresh", _start_gist, lambda slots: start((("afresh", True), *slots)), SEATING, drastic=True),
    Intent("new_table", "start a new table", c.NewTable, drastic=True),
    *seat_phrases.INTENTS,
    Intent("remember_voices", "keep your voices for next time", c.RememberVoices, drastic=True),
    Intent("forget_voices", _forget_gist, c.ForgetVoices, {"who": Piece("player", many=True)}, drastic=True),
    Intent("note", "note that {text}", c.Note, {"text": Piece("text", ask="What shall I note?")}),
    Intent("about", "the chronicle should say, {text}", c.About, {"text": Piece("text", ask="What is it about?")}),
    Intent("read_notes", "read the notes", c.ReadNotes),
    Intent("recap", "tell the story so far", c.Recap),
    Intent("own_dice", lambda call: "you roll your own dice" if call.by_hand else "I roll the dice", c.OwnDice),
    Intent("deliver", _deliver_gist, c.Deliver),
    Intent("sleep", "take a break", c.Sleep, seat_phrases.MINUTES),
    Intent("wake", "wake up", c.Wake),
    Intent("stop", "stop", c.Stop),
    Intent("never_mind", "never mind", NeverMind),
)

# These make no call of their own: they mean something only after a question, or after another call.
YES = Intent("yes", "yes", lambda slots: NeverMind())
NO = Intent("no", "no", lambda slots: NeverMind())
ANSWER = Intent("answer", "{answer}", lambda slots: NeverMind(), {"answer": Piece("text")})
CORRECT = Intent(
    "correct", "{new}[, not {old}]", lambda slots: NeverMind(), {"new": Piece("text"), "old": Piece("text")}
)
CONVERSATION = (YES, NO, ANSWER, CORRECT)
