"""Who and the verdict come first, and what was used is left out of an answer that would run long."""

from harness import Table

from assistant.wording import LONGEST_ANSWER, seconds_to_say


def test_what_was_used_is_said_only_while_there_is_time():
    table = Table("real20", "Ana Ben", faces=[12, 3, 4, 1, 2, 2, 5])
    table.ask("be brief", "new hero Hector, prowess 3, wits 2, renown 1")
    plain = table.type("Hector rolls prowess, normal, needs 1")
    assert plain.say == "Hector makes it: one success, on three dice, normal."
    eventful = table.type("Hector rolls prowess, unfavorable, needs 3, risking 1 mojo")
    assert eventful.say == "Hector fails: zero of three at unfavorable with one Mojo. A pair. Down to one."


def test_many_attacks_give_the_count_of_hits():
    table = Table(faces=[15, 3, 17, 9, 11, 12, 4, 16])
    assert table.ask("roll 8 attacks at plus 4 against AC 15").say == "Five hits out of eight, against fifteen."
    assert table["totals"] == [19, 7, 21, 13, 15, 16, 8, 20]


def test_undo_does_not_recite_a_long_answer():
    table = Table()
    said = table.ask("roll a d100 12 times").say
    undone = table.ask("undo").say
    assert seconds_to_say(said) > LONGEST_ANSWER >= seconds_to_say(undone)
    assert undone.lower().startswith(f"taken back: {said[:20].lower()}")
