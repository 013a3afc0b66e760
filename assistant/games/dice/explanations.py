"""Dice terms, as they are told to someone who asks."""

EXPLANATIONS = {
    "notation": "The number before the d is how many dice, and the one after is their sides. "
    "So 2 d 6 plus 3 is two six-sided dice, added up, and 3 more.",
    "advantage": "With advantage I roll the d20 twice and keep the higher. With disadvantage I keep the lower.",
    "exploding": "An exploding die that shows its top face is rolled again and added, for as long as that happens.",
    "percentile": "Percentile dice, or a d100, give a number from 1 to 100, each as likely as the next.",
    "fudge": "A Fudge or Fate die shows minus 1, 0 or plus 1. Four of them are usually added up.",
    "d66": "A d66 is two six-sided dice read as tens and units, so it runs from 11 to 66.",
    "keeping": "I can roll several dice and add only some. Say, roll 4 d 6, drop the lowest, or, keep the highest 3.",
    "rerolling": "Rerolling ones throws each 1 once more, and the new face stands. "
    "Say, keep rerolling ones, to go on until none is left.",
    "counting": "In a pool I count the dice that reach a number, and do not add them. "
    "Say, roll 5 d 10, count eights or higher.",
    "natural": "A natural 20 or a natural 1 is the face of the d20 itself, before any plus or minus.",
    "modifier": "A modifier is a number added to the dice, or taken from them. Say it after them: a d20 plus 5.",
    "rounding": "When I halve or divide a roll, I round down.",
    "saved_rolls": "Say, Hey table, save d20 plus 7 as longsword. After that, just say, roll longsword.",
    "checks": "A check, a save or an attack is a d20 plus your bonus. It succeeds if it equals or passes the DC or AC. "
    "Say, roll a dex save plus 2, DC 14.",
    "crits": "Roll the damage, then say, Hey table, that's a crit. I roll its dice once more and add them. "
    "The modifier counts once.",
    "initiative": "Tell me each score, or have me roll it. Then ask, who's next? "
    "Of equal scores, the one that I was given first goes first.",
    "counts": "Say, Hey table, the ogre has 59 hit points, and later, the ogre takes 12. "
    "I count anything else the same way. Counts stop at zero, and have no maximum.",
    "dice_limits": "I can roll up to 1000 dice at once, with any number of sides up to a million.",
}

LESSON = (
    "I roll any dice for any game. Just say, roll 2 d 6 plus 3.",
    "Add what you need: with advantage, drop the lowest, exploding, or count eights or higher.",
    "Say, roll again, for the same dice. To hear each die, say, Hey table, what were the dice?",
    "Name a roll that you use a lot: Hey table, save d20 plus 7 as longsword. Then say, roll longsword.",
    "For checks, say, roll a dex save plus 2, DC 14. I can also keep initiative, hit points and a timer.",
    "If I get something wrong, say, Hey table, undo.",
)
