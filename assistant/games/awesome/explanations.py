"""The rules of Awesome! in a sentence or two each, and a lesson for newcomers."""

EXPLANATIONS = {
    "goal": "You tell an action film together, and everything you try succeeds. Nobody wins: the aim is to be "
    "awesome and keep the floor.",
    "director": "The Director sets the scene, plays the villains, and has a turn between every two players. The "
    "Director does not roll or vote.",
    "characters": "Everyone describes a character, starting on the Director's left. Your right-hand neighbour adds "
    "a shtick, and your left-hand neighbour a Weakness.",
    "score": "Your score is your only number, and starts at 20. Votes move it up and down without limit, and each "
    "roll replaces it.",
    "turn_order": "Players go clockwise from the Director's left, and the Director has a turn between each two.",
    "turn": "Tell one action, which always succeeds. The others vote, then you roll to see whether you go on. A "
    "high roll, a tag or your Weakness ends the turn.",
    "voting": "Everyone but the actor and the Director may vote once on each action, or keep quiet. Awesome adds "
    "one to the score, and Lame takes one off.",
    "changing_votes": "You have one vote on each action. Vote again with your name and the later one stands, or "
    "tell me that you take it back.",
    "totally_awesome": "If every voter says Awesome, that is Totally Awesome. The votes count, and the player goes "
    "on with no roll.",
    "totally_lame": "If every voter says Lame, that is Totally Lame. The votes count, and the turn ends with no roll.",
    "rolling": "Roll a d 20. At or under your score you go on, and over it your turn ends. Either way, the roll "
    "becomes your new score.",
    "failing": "Your action still succeeds, but your turn ends and the Director plays. The high roll becomes your "
    "score for next time.",
    "shtick": "A shtick is your character's signature move. Use it in an action, as often as you like, and you roll"
    " two dice and keep either.",
    "which_die": "Of two shtick dice I keep the highest that does not end your turn, or else the higher. You may "
    "take the other die straight away.",
    "weakness": "A Weakness is your character's flaw. Give in to it and your turn ends, but your score goes back to"
    " 20.",
    "tag": "A tag hands play straight to another player, skipping the Director, and you keep your score. You cannot"
    " tag anyone who has played since the Director's last turn.",
    "sideline": "The Director may take any character out of the action, except the one who plays next. They come "
    "back when someone restores them, or on their own turn.",
    "death": "The Director may seem to kill a character, but nobody dies for good unless their player agrees or is "
    "leaving.",
    "restore": "Another player may tell how they bring a sidelined character back. If nobody has by that "
    "character's turn, it begins with a free action to come back.",
    "free_action": "A free action has no vote and no roll. You get one to come back from the sidelines, or for "
    "winning a duel. Say done when it is told.",
    "bogus": "Bogus objects to the Director's narration. If all the players call it, that is a strike, and the "
    "Director must tell it another way.",
    "strikes": "Each time all the players call Bogus is a strike. Three strikes in one Director's turn end the "
    "game, and everybody loses. They clear when that turn ends.",
    "duel": "Challenge one or more players. If they accept, you take single actions in turn, with no Director and "
    "no tags, and whoever's turn would end first loses.",
    "declining": "Nobody has to accept a duel, and declining costs nothing. The challenger's turn just goes on.",
    "duel_votes": "Votes count as usual in a duel. Totally Awesome skips the roll. Totally Lame loses it only if "
    "some voter is outside the duel, and giving in to Weakness concedes.",
    "duel_end": "The winner of a duel tells one free action. Then the Director plays, and then the first player "
    "after the challenger who was not in it.",
    "high_five": "When a scene's goal is met or the last foe falls, everyone high-fives to end it. If anyone holds "
    "back, the turn ends and the Director carries the scene on.",
    "new_scene": "Whoever was playing when a scene ended directs the next. The old Director's character joins in, "
    "scores are kept, and play starts on the new Director's left.",
    "ending": "The game ends when you all agree that it has, or on a third strike in one Director's turn.",
    "players": "It takes two or more, and four is better. With three, one vote is unanimous. With two there are no "
    "votes, tags or duels.",
    "joining": "Anyone may join at any time, with a score of 20. Whoever steps out or leaves can come back to their"
    " seat, score and character.",
}

LESSON = (
    "You are making up an action film together. One of you is the Director, who sets the scene. The rest are its "
    "heroes.",
    "Each hero has a signature move called a shtick, a Weakness, and a score that starts at 20.",
    "On your turn, tell us what you do. It always works. The others may shout Awesome, which adds a point, or Lame,"
    " which takes one off.",
    "Then say roll it. At or under your score, you go on. Over it, the Director takes over. Either way the roll is "
    "your new score.",
    "If everyone says Awesome you go on with no roll, and if everyone says Lame your turn ends. Using your shtick "
    "gives you two dice.",
    "When your score gets low, tag another player, or succumb to your Weakness to end your turn and go back to 20.",
    "The Director plays between turns, then says next player. If you all call Bogus, the Director must tell it "
    "another way.",
    "When the scene is won, say high five. Whoever was playing directs the next one.",
)
