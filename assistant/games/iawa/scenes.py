"""Questions to start a scene from. Each brings together people from two cards."""

from assistant.chance import Chance
from assistant.games.iawa import interests
from assistant.games.iawa.state import Opening, State

SCENES = (
    "Night has fallen, and {a} has come to the door of {b}. What is being asked for, and who else is listening?",
    "In a crowded place, {a} sees {b} for the first time in years. Where are they, and who looks away first?",
    "A message meant for {a} has just been handed to {b}. What does it say?",
    "A storm has trapped {a} and {b} under one roof. What does each hope that the other will not notice?",
    "At dawn, {a} is found somewhere forbidden, and it is {b} who does the finding. Where, and with what in hand?",
    "There is a feast, and {a} has been seated beside {b}. Who arranged that, and why?",
    "{a} owes {b} something that cannot be paid in coin, and it falls due today. What is it?",
    "There is room on the last boat for {a} or for {b}. What is coming up behind them?",
    "{a} is washing something in the river when {b} comes down to drink. What will not come out?",
    "At a funeral, {a} catches {b} smiling. Who is on the pyre?",
    "{a} wakes, and {b} is sitting at the foot of the bed. How long has that been so, and what is missing?",
    "In the market, {a} finds {b} selling something that was stolen. From whom?",
    "{a} has come to the shrine to pray, and overhears the prayer of {b}. Whose name is in it?",
    "The gates close at sunset, with {a} on one side and {b} on the other. What passes between the bars?",
    "{a} is bleeding, and the nearest help is {b}. What will it cost?",
    "{a} and {b} have come to the same well at midnight, each to drop something in. What?",
    "Before a crowd, {a} points at {b}. What is the charge, and which part of it is true?",
    "{a} has followed {b} for three days, and is now seen. Where has the trail led?",
    "A gift from {a} has been sent back by {b}, broken. What was it, and who carries the pieces?",
    "The lamp goes out while {a} and {b} are bargaining. What has changed when it is lit again?",
    "{a} is digging, and {b} is holding the torch. What does each expect to find?",
    "An omen has been seen, and {a} says that it means {b}. What was it, and who believes?",
    "{a} begs {b} for a hiding place, with hoofbeats on the road. Who is riding?",
    "{a} and {b} must swear an oath together at noon. Which of them has already broken it?",
)


def suggest(state: State, opening: Opening, chance: Chance) -> tuple[State, str]:
    if len(groups := interests.by_card(state, opening)) < 2:
        return state, "Where does the trouble begin, and who is there to see it?"
    met = chance.pick_unmet(len(SCENES), state.scenes_met)
    a, b = (chance.pick(group).name for group in chance.random.sample(groups, 2))
    return state.but(scenes_met=met), SCENES[met[-1]].format(a=a, b=b)
