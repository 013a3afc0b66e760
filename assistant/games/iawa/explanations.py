"""The rules in a sentence or two each, and a lesson for a new table. docs/in-a-wicked-age.md has them in full."""

EXPLANATIONS = {
    "wicked_age": "It is sword and sorcery with no preparation. Four cards give you a cast who want different things, "
    "and you play scenes until those wants are settled. Nobody wins but the story.",
    "oracle": "An oracle is a table of 52 story elements, one for each playing card. "
    "A chapter opens with four cards from one, and the oracle sets its theme.",
    "cast": "The cast is every character that the four cards name or imply, and any that you add. "
    "Each player takes one, and the GM plays the rest.",
    "merging": "A player has one character, but may merge two roles into one person, "
    "so that the thief is also the heir.",
    "gm": "The GM, or game master, sets the scenes and plays every character whom no player took.",
    "forms": "Forms are the ways that a character can act. A player's has six, with a die in each: "
    "covertly, directly, for myself, for others, with love and with violence.",
    "covertly_directly": "Covertly is acting by stealth or deceit, and directly is acting in the open.",
    "myself_others": "For myself is acting for your own sake, and for others is acting for someone else's.",
    "love_violence": "With love is acting out of love or by its means, and with violence is using force.",
    "form_dice": "Share out a d 12, a d 10, a d 8, two d 6 and a d 4, one to each form, as you like.",
    "gm_forms": "The GM's characters have three forms: action for force, maneuvering for position and guile, and "
    "self-protection. Each takes a pair: d 12 d 8, d 10 d 6, or d 6 d 4.",
    "strength": "A particular strength is a special skill or power that is tied to one form. "
    "It adds a d 8 to your roll whenever you use that form, or a d 10 or d 12 if it is potent.",
    "best_interest": "A best interest is what your character needs to happen. Pick one or two that clash with "
    "someone else's. They earn nothing, but they drive the story.",
    "conflict": "A conflict starts when one character acts and another opposes. Each picks forms, and then come up to "
    "three rounds of challenge and answer, until one side is out or there is a deal.",
    "choosing_forms": "A player's character picks two forms that fit what they do, and the GM's picks one. "
    "The choice holds for the whole conflict.",
    "rolling": "A roll is worth its highest die, not the sum, plus any advantage dice.",
    "challenge": "Everyone rolls at the start of a round. The highest moves first: they say what they do and who "
    "must answer, and their roll stands as the challenge.",
    "answer": "Whoever is named rolls afresh against the challenge. Double or more puts the challenger out, and half "
    "or less puts the answerer out. Otherwise the higher roll gains the advantage.",
    "out": "You are out if the other roll is double yours or more, or if you lose in round three. "
    "The winner then exhausts or injures you, unless you make a deal.",
    "advantage": "The advantage is a d 6 that is added to your highest die for the next round. "
    "You gain it by winning an exchange without doubling, and can hold one, and one more that you buy.",
    "ties": "A tied answer goes to the answerer. In a tie for first the next die decides, "
    "and if all are equal, those tied roll again.",
    "rounds": "A conflict lasts three rounds at most. In round three any higher roll puts the lower out.",
    "many_sides": "Up to six can be in a conflict, and one challenge may name several, who each answer the same roll. "
    "The move then passes to the next highest who has neither challenged nor answered.",
    "passing": "A mover may name nobody, and the move passes on. You may also withdraw unharmed. "
    "A round in which nobody answers ends the conflict.",
    "consequences": "The winner tells the outcome, and may exhaust or injure the loser, unless they agree on "
    "something else. Exhaustion shrinks directly and with violence, and injury covertly and for others.",
    "exhaustion": "Exhaustion takes a die size off directly and with violence, or off both action dice for the GM's.",
    "injury": "Injury takes a die size off covertly and for others, or off both maneuvering dice for the GM's.",
    "lost_dice": "A die that shrinks below a d 4 is zero, and is not rolled. "
    "With two dice at zero, a character leaves the chapter.",
    "deal": "A deal is any outcome that both sides agree on, in place of exhaustion or injury. "
    "It can also end a conflict after any round.",
    "we_owe": "The We Owe list rewards underdogs. Strike an entry to buy an advantage die or to return in a later "
    "chapter, and the first name on it is sure to be in the next.",
    "earning_entries": "A player's character goes on the We Owe list by facing bigger dice and still being in after "
    "round one. That is one entry for each conflict, and a name may stand many times.",
    "bigger_dice": "Compare the largest die, then the next, and never the sum: d 12 d 4 is bigger than d 10 d 8. "
    "A bought die adds 6 to the largest.",
    "buying": "Strike one of your We Owe entries, and you have an advantage die at once, for the whole conflict. "
    "You can buy one at most, on top of one that you win.",
    "chapter": "A chapter is one story, and ends when its best interests are settled. "
    "The next has new cards and a new cast, and may jump back or forward in time.",
    "next_chapter": "The first name on the We Owe list is in the next chapter, which strikes that entry, and its "
    "player picks the oracle. If that player is away, the next name comes in. An empty list is a fresh start.",
    "returning": "A character returns by heading the We Owe list, or by striking an entry. They keep their damage, "
    "and choose one of fresh dice, a better strength or a new one.",
}

LESSON = (
    "In a Wicked Age is sword and sorcery that you make up as you go. One of you is the GM. "
    "Ask me to open a chapter, and I read four cards.",
    "The cards give you a cast. Each player takes one character, and the GM plays the rest. Tell me who plays whom.",
    "Your character has six forms, or ways to act, each with a die from d 12 down to d 4. "
    "Share them out, or ask me to assign the rest.",
    "Give each character a best interest or two: something they need that someone else will hate. "
    "Then play scenes, and go after them.",
    "When someone opposes you, ask me to start a conflict. Pick two forms, and say roll it. "
    "The highest die moves first, and names who answers.",
    "Double the other roll, and they are out. Otherwise the higher roll gains an advantage die. "
    "Round three decides it. The winner exhausts or injures the loser, or you make a deal.",
    "Last a round against bigger dice, and you go on the We Owe list. "
    "Spend an entry on an advantage die, or keep it to return in a later chapter.",
)
