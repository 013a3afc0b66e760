"""The story as it is recorded, written down and retold."""

from datetime import datetime, timedelta

import pytest
from bs4 import BeautifulSoup
from harness import Table, heytable, refusal
from markdown_it import MarkdownIt

from assistant.games.iawa import calls as c
from assistant.games.real20 import calls as real20
from assistant.story.checks import CheckedDraft
from assistant.table.calls import Note, Several
from assistant.table.chronicle import spoken, written

CARDS = "the ace of hearts, the 2 of hearts, the 3 of hearts and the 4 of hearts from the Crimson Veil"


def episodes(table, **options):
    return written.read("Friday", table.referee.log, **options).episodes


def told(episode):
    return [(beat.about, beat.text) for beat in episode.beats]


def markdown(table):
    return written.as_markdown(written.read("Friday", table.referee.log))


def a_week_passes(table):
    for row, time in table.referee.log._db.execute("SELECT id, time FROM log").fetchall():
        earlier = datetime.fromisoformat(time) - timedelta(days=7)
        table.referee.log._db.execute("UPDATE log SET time = ? WHERE id = ?", [earlier.isoformat(), row])


@pytest.fixture
def fight():
    """Oru has rolled 12 against the widow, who is yet to answer with a 2."""
    table = Table("iawa", "Gia Ben Cleo", faces=[12, 1, 3, 1, 2, 1])
    table.ask(f"we drew {CARDS}", "Ben plays the boatman", "rename the boatman to Oru", "assign the rest")
    table.referee.apply(c.StartConflict(who=("Oru", "the widow"), about="the ferry"))
    table.type("Oru acts directly and covertly", "The widow uses action", "Roll it")
    return table


def test_a_chapter_has_its_final_cards_and_names_and_each_conflict_is_one_beat(fight):
    fight.type("The widow answers", "Injure")
    discarded = fight["opening.elements"][3]["text"]
    fight.ask("redraw the last card", "rename the widow to Sabet", "Cleo plays the stranger and the grove priestess")
    fight.ask(
        "Oru's best interest is to burn the ferry", "Oru achieves his best interest", "add Oru to the We Owe list"
    )
    [chapter] = episodes(fight)
    assert told(chapter) == [
        ("the ferry", "Oru beat Sabet at a stroke. Sabet was injured."),
        ("", "Oru achieved a best interest: to burn the ferry."),
    ]
    assert [(each.name, each.role, each.player) for each in chapter.cast] == [
        ("Oru", "the boatman", "Ben"),
        ("the stranger", "the grove priestess", "Cleo"),
        ("Sabet", "the widow", ""),
    ]
    assert "the river bride" in chapter.extras and chapter.owed[0] == "We owe Oru."
    assert len(chapter.cards) == 4 and discarded not in markdown(fight)


def test_a_death_stands_in_for_the_consequence_and_can_be_undone(fight):
    fight.type("The widow answers")
    assert "Oru chooses" in fight.ask("Oru dies").say
    assert fight.ask("the widow dies").say.startswith("The widow is dead. The conflict is over.")
    assert told(episodes(fight)[0]) == [("the ferry", "Oru beat the widow at a stroke. The widow died.")]
    assert not fight["characters"]["the widow"]["in_chapter"]
    fight.ask("undo")
    assert "widow died" not in markdown(fight)


def test_a_death_in_mid_conflict_leaves_the_other_standing(fight):
    fight.ask("Oru dies")
    assert told(episodes(fight)[0]) == [("the ferry", "Oru died. The widow prevailed.")] and not fight["conflict"]


def test_terms_go_with_their_deal_and_are_undone_alone(fight):
    fight.type("We have a deal")
    fight.ask("the terms are that Oru rows for nothing")
    assert told(episodes(fight)[0])[0][1].endswith("struck a deal. The terms: Oru rows for nothing.")
    fight.ask("undo")
    assert told(episodes(fight)[0])[0][1].endswith("struck a deal.")


def test_with_two_interests_it_asks_which_was_achieved():
    table = Table("iawa", "Gia Ben")
    table.ask("Ben plays Oru", "Oru's best interest is to rule", "Oru's best interest is to sleep")
    assert "first or the second" in table.ask("Oru achieves his best interest").say
    assert table.type("The second").say.startswith("Oru has achieved a best interest: to sleep.")
    assert table["characters.Oru.achieved"] == ["to sleep"]


def test_chapters_keep_their_own_casts_debts_and_times_across_evenings(fight):
    fight.type("The widow answers", "Exhaust")
    a_week_passes(fight)
    fight.ask("add Oru to the We Owe list", "the next chapter is set ten years earlier")
    fight.referee.apply(Several(calls=(c.EndChapter(epilogue="the river rises"), c.Open())))
    fight.ask("rename Oru to Ashkan")
    first, second = episodes(fight)
    assert (first.title, first.premise, len(first.dates), first.owed[0]) == ("Chapter 1", "", 2, "We owe Ashkan.")
    assert told(first)[-1][1] == "And so it ended: the river rises."
    assert (second.title, second.premise, second.owed) == ("Chapter 2", "ten years earlier", [])
    assert [each.name for each in second.cast] == ["Ashkan"] and "Oru" not in markdown(fight)
    assert "Ashkan beat the widow" in fight.ask("what happened last time?").say


def test_an_evening_of_awesome_is_told_under_its_characters_names():
    table = Table("awesome", "Ana Ben Cleo Dev", faces=[4, 3, 19, 12])
    table.ask("the scenario is that ninjas have stolen the moon", "Ben's description is a retired stuntman")
    table.type("Next player", "Roll it", "Roll it")
    table.ask("that roll was about jumping the canyon")
    table.type("I challenge Cleo to a duel", "I accept", "Roll it", "High five")
    table.ask("Ben's character is called Blaze", "rename Cleo to Chloe")
    [evening] = episodes(table)
    assert evening.premise == "Ninjas have stolen the moon."
    assert [(each.name, each.role, each.player) for each in evening.cast] == [("Blaze", "a retired stuntman", "Ben")]
    assert told(evening) == [
        ("jumping the canyon", "Blaze did it, and kept the floor."),
        ("", "Chloe beat Blaze in a duel."),
        ("", "Chloe brought scene 1 to a high five."),
    ]
    assert [*evening.rolls.values()] == [
        "Blaze stayed under a score of 4, rolling 3.",
        "Blaze went over a score of 3, rolling 19.",
    ]


def test_real20_tells_the_rolls_that_were_about_something_or_risked_something():
    table = Table("real20", "Gia Ben", faces=[15, 16, 1, 2, 3, 11, 4])
    table.referee.apply(real20.NewHero(name="Hercules", ranks={"prowess": 2, "wits": 1, "renown": 2}))
    for task in [
        {"traits": ("prowess",), "needs": 2, "about": "wrestles the lion"},
        {"traits": ("renown",), "needs": 1},
        {"traits": ("wits",), "risk": 1},
    ]:
        table.referee.apply(real20.Roll(task=real20.Task(hero="Hercules", difficulty=10, **task)))
    table.referee.apply(real20.Verdict(enough=False))
    [evening] = episodes(table)
    assert told(evening) == [
        ("Hercules wrestles the lion", "Hercules used prowess, and triumphed: 2 successes, needing 2."),
        (
            "",
            "Hercules used wits, risked 1 Mojo, and got 1 success. It was not enough. That left Hercules with 1 Mojo.",
        ),
    ]
    assert "2 successes from 2" in evening.rolls["Best roll"] and "no successes" in evening.rolls["Worst roll"]


def test_evenings_are_told_apart_and_the_last_can_be_had_alone():
    table = Table(faces=[20, 1, 7])
    table.ask("roll a d20", "roll a d20")
    a_week_passes(table)
    table.ask("this roll is about picking the lock", "roll a d20")
    first, last = episodes(table)
    assert first.rolls == {"Best roll": "20 on 1d20.", "Worst roll": "1 on 1d20."} and not first.beats
    assert told(last) == [("picking the lock", "1d20 came to 7.")]
    assert episodes(table, last_evening=True) == [last]


@pytest.mark.parametrize(
    ("said", "kept"),
    [
        ("they've made a deal, Oru rows her across for nothing", "Oru rows her across for nothing"),
        ("the terms are that Oru rows her across for nothing", "Oru rows her across for nothing"),
        ("the widow dies in the cold river", "The widow died, in the cold river."),
        ("Oru finally got what he wanted", "Oru achieved a best interest"),
        ("all this takes place forty years before the flood", "years before the flood"),
        ("they're fighting over her husband's bones", "Her husband's bones"),
    ],
)
def test_the_story_is_taken_in_the_table_s_own_words(fight, said, kept):
    fight.ask(said)
    assert kept in markdown(fight)


def test_a_roll_keeps_the_deed_that_was_said_with_it():
    table = Table("real20", "Gia Ben")
    ranks = {"prowess": 4, "wits": 1, "renown": 2, "wrestling": 2}
    table.referee.apply(real20.NewHero(name="Hercules", ranks=ranks))
    table.ask("Hercules wrestles the lion, prowess plus wrestling", "normal")
    assert "**Hercules wrestles the lion.** Hercules used prowess and wrestling" in markdown(table)


def test_talk_is_not_kept(fight):
    fight.type(
        "The widow dies of shame", "The terms are that I get the last slice", "We have a deal, Ben does the dishes"
    )
    assert not any(word in markdown(fight) for word in ("shame", "slice", "dishes"))


@pytest.mark.parametrize(
    "text", ["<script>alert(1)</script>", "[x](javascript:y) *b* `c`", "# one\n---", "1. {{ 7*7 }} &amp;"]
)
def test_text_stays_text(fight, text):
    fight.referee.apply(Several(calls=(Note(text=text), c.AddInterest(who="Oru", text=text), c.SetTime(when=text))))
    story = written.read(text, fight.referee.log)
    for page in written.as_html(story), MarkdownIt().render(written.as_markdown(story)):
        soup = BeautifulSoup(page, "html.parser")
        assert " ".join(soup.get_text().split()).count(" ".join(text.split())) >= 4
        assert not soup.select("script, a, code, hr, [src], link")


def test_a_recap_of_a_long_evening_is_short_and_keeps_the_latest_turning_points():
    table = Table()
    for n in range(40):
        table.referee.apply(Note(text=f"the siege dragged on into week {n}"))
    table.referee.apply(Note(text="and then " * 90))
    table.referee.apply(Note(text="the gate fell"))
    said = table.ask("what happened last time?").say
    assert said.endswith("The gate fell.") and "thirty-nine" in said and len(said) < spoken.RECAP_LETTERS + 30


RECORD = (
    "Ben played Oru. Oru beat the widow at a stroke. The widow was injured. Sabet beat Oru in a duel. 3 boats burned."
)


@pytest.mark.parametrize(
    ("draft", "keeps"),
    [
        ("At the river Oru bested the widow, and three boats burned. Then Oru was beaten by Sabet.", True),
        ("At the river Oru bested the widow, while King Zog looked on.", False),
        ("At the river Oru bested the widow, and twelve boats burned.", False),
        ("At the river Oru bested the widow, who died of it.", False),
        ("At the river the widow soundly defeated Oru, and rowed away.", False),
        ("At the river Sabet was beaten by Oru, and rowed away.", False),
    ],
)
def test_a_retelling_must_keep_to_the_record(draft, keeps):
    assert CheckedDraft(text=draft).keeps_to(RECORD) == keeps


def test_the_command_writes_a_page_and_says_what_a_retelling_needs(tmp_path):
    heytable("listen", "--text", "--table", "saga", lines=["Hey table, note that the ferry burned"])
    assert heytable("chronicle", "--output", tmp_path / "saga.html").returncode == 0
    assert BeautifulSoup((tmp_path / "saga.html").read_text("utf-8"), "html.parser").li.text == "The ferry burned."
    assert "language_model" in refusal(heytable("chronicle", "--retell"))
