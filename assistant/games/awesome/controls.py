"""Awesome! on a phone."""

from pathlib import Path

from assistant.games.awesome import calls as c
from assistant.games.awesome import replies
from assistant.games.awesome.own_calls import as_seat
from assistant.games.awesome.sheet_form import FORM
from assistant.games.awesome.state import State
from assistant.games.page import Control, Page, Waiting
from assistant.wording import joined


def controls(state: State, seat: str) -> dict[str, Control]:
    offered = {
        "awesome": Control(c.Vote(vote="awesome")),
        "lame": Control(c.Vote(vote="lame")),
        "bogus": Control(c.Vote(vote="bogus")),
        "accept": Control(c.Accept(), lasting=True),
        "decline": Control(c.Decline(), lasting=True),
        "other_die": Control(c.OtherDie()),
        "high_five": Control(c.HighFive()),
        "no_high_five": Control(c.NoHighFive()),
    }
    if seat != state.turn:
        return offered
    sidelined = [who for who in state.present if state.characters[who].sidelined]
    offered |= {f"restore:{who}": Control(c.Restore(who=who)) for who in sidelined}
    if state.directing:
        in_action = (who for who in state.present if who not in sidelined)
        offered |= {f"sideline:{who}": Control(c.Sideline(who=who)) for who in in_action}
        return offered | {"next": Control(c.NextPlayer())}
    if state.free_action:
        return offered | {"done": Control(c.Done())}
    for who in state.voters:
        offered |= {f"tag:{who}": Control(c.Tag(who=who)), f"challenge:{who}": Control(c.Challenge(who=(who,)))}
    return offered | {
        "roll": Control(c.RollIt()),
        "shtick": Control(c.RollIt(shtick=True)),
        "weakness": Control(c.Succumb()),
    }


def waiting(state: State) -> Waiting | None:
    if state.creating:
        return Waiting(replies.status(state), [state.giver(*state.creating[0])])
    if asked := state.yet_to_answer:
        return Waiting(f"{joined(asked)}, do you accept a duel with {state.turn}?", asked, "accept", "decline")
    return None


PAGE = Page(Path(__file__).with_name("page"), controls, as_seat, waiting=waiting, form=FORM)
