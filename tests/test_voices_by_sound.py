"""Who said that, through the real recogniser and voice model, in three synthetic voices."""

import gc

from test_names_by_sound import at_a_table, say

from assistant.hearing.recogniser import Voice

NAMES = ["Michael", "Lucy", "Rachel"]


def after_the_round(game):
    session = at_a_table()
    session.typed(f"Hey table, let's play {game}")
    for seat, name in enumerate(NAMES):
        say(session, f"Hello, my name is {name}.", seat)
    session.typed("That's everyone")
    assert session.referee.view()["players"] == NAMES
    return session


def test_after_the_round_each_rolls_their_own_longsword():
    session, answers = after_the_round("Awesome"), []
    for bonus, name in enumerate(NAMES, 1):
        session.typed(f"Hey table, {name}'s longsword is d20 plus {bonus}")
    session.watchers.append(answers.append)
    for seat in (2, 0, 1):
        say(session, "Hey table, roll my longsword.", seat)
    assert [answer.call and answer.call.owner for answer in answers] == ["Rachel", "Michael", "Lucy"]


def test_a_voice_that_was_never_introduced_is_asked_for_and_then_known():
    session, answers = at_a_table("dice", tuple(NAMES)), []
    session.watchers.append(answers.append)
    say(session, "Hey table, it's me, Michael.")
    say(session, "Hey table, I'm stepping out.", 1)
    say(session, "Lucy.", 1)
    say(session, "Hey table, I'm back.", 1)
    say(session, "Lucy.", 1)
    say(session, "Hey table, it's me, Rachel.", 2)
    say(session, "Hey table, I'm stepping out.", 1)
    wanted = ["Hello, Michael.", "Who is stepping out?", "Lucy is away."]
    wanted += ["Who is back?", "Welcome back, Lucy."]  # so brief a call might be Rachel's, whom it has yet to hear
    wanted += ["Hello, Rachel.", "Lucy is away."]
    assert [answer.say for answer in answers] == wanted


def test_no_call_s_sound_is_held_once_it_is_answered():
    session = at_a_table("dice", tuple(NAMES))
    say(session, "Hey table, it's me, Michael.")
    say(session, "Roll a d twenty.")
    say(session, "Hey table, I'm stepping out.", 1)
    gc.collect()
    assert not [each for each in gc.get_objects() if type(each) is Voice]
