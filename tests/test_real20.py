from fractions import Fraction
from math import factorial, perm, prod

import pytest
from harness import Table, exact

from assistant.core import Illegal, Objection
from assistant.games.real20 import calls, odds, rules
from assistant.games.real20.intents import INTENTS


def with_milo(*faces):
    table = Table("real20", "Gia Ben", faces)
    table.ask("new hero Milo with prowess 3, wits exceptional, renown 1", "Milo has sword fighting 2")
    return table


@pytest.mark.parametrize(
    ("difficulty", "pool", "mojo"),
    [(5, (16, 19), (4, 1)), (10, (11, 19), (11, 9)), (15, (6, 19), (3, 7)), (20, (1, 19), (1, 19))],
)
def test_mean_successes_of_one_die(difficulty, pool, mojo):
    state = with_milo().referee.state.games["real20"].with_hero("Milo", mojo=1, threshold=2)
    for task, mean in [(calls.Task(dice=1), pool), (calls.Task(hero="Milo", traits=("renown",), risk=1), mojo)]:
        call = calls.Roll(task=task.but(difficulty=difficulty))
        first = exact(lambda chance, call=call: rules.apply(state, call, chance)[0].successes, most_throws=1)
        # A die that is thrown again has scored one, and starts afresh.
        assert (first.get(1, 0) + first[None]) / (1 - first[None]) == Fraction(*mean)


def test_the_chance_that_ten_dice_tick():
    def partitions(total, largest):
        yield from [()] * (total == 0)
        for size in range(min(total, largest), 0, -1):
            yield from ((size, *rest) for rest in partitions(total - size, size))

    chance = {2: Fraction(), 3: Fraction()}
    for sizes in partitions(10, 10):
        repeats = prod(factorial(sizes.count(size)) for size in set(sizes))
        ways = perm(20, len(sizes)) * factorial(10) // prod(map(factorial, sizes)) // repeats
        faces = [face for face, count in enumerate(sizes) for _ in range(count)]
        for size in rules.matches(faces).keys() & chance:
            chance[size] += Fraction(ways, 20**10)
    assert [round(float(each), 6) for each in chance.values()] == [0.859700, 0.201352]


def test_the_odds_agree_with_every_way_that_the_dice_can_fall():
    state = with_milo().referee.state.games["real20"]
    call = calls.Roll(task=calls.Task(hero="Milo", traits=("renown",), difficulty=15, risk=1))
    rolled = exact(lambda chance: rules.apply(state, call, chance)[0].successes, most_throws=3)
    assert odds.fewer_than(2, pool=1, mojo=1, difficulty=15) == [rolled[0], rolled[1]]
    assert odds.of_success(3, 1, 1, 15, favor=2) == 1 - rolled[0] - rolled[1]


def test_a_roll_in_pieces_with_its_odds():
    table = with_milo(15, 15, 2, 3, 4, 1)
    assert table.type("Milo rolls prowess plus sword fighting").say.startswith("Milo has five dice. How hard?")
    table.type("needs three")
    assert "percent for three or more, obscene" in table.ask("what are my odds at obscene?").say
    assert table["successes"] is None
    said = table.type("Unfavorable, risking one mojo").say
    assert said.startswith("Milo fails: two of three at unfavorable with one Mojo. A pair. Down to one.")


def test_roll_it_means_normal_and_never_mind_drops_the_pool():
    table = with_milo(10, 9, 9)
    table.type("Milo rolls wits", "Never mind")
    assert not table.type("Roll it")
    table.type("Milo rolls wits", "Roll it")
    assert table["successes"] == 1


def test_risked_mojo_waits_for_a_verdict():
    table = with_milo(1, 2, 3, 4, 5)
    assert table.type("Milo rolls wits, normal, risking two mojo").say.endswith("Was that enough?")
    table.wait(20)
    assert not table.type("No")
    assert "still at stake" in table.type("Milo rolls wits, normal").say
    table.type("Not enough")
    assert table["heroes.Milo.mojo"] == 0


def test_six_alike_are_a_five_and_a_full_track_takes_no_more():
    table = with_milo(*[7] * 6, *[1, 1, 2, 2, 3, 3, 4, 4, 5, 5])
    said = table.type("Milo rolls sixteen dice, normal").say
    assert "Divine Favor times two and five unlocks" in said
    assert table["heroes.Milo.ticks"] == {"2": 4, "3": 0, "4": 0, "5": 1}


def test_favor_is_spent_even_on_failure_and_that_roll_ticks_afterwards():
    table = with_milo(3, 3, 4, 5)
    table.ask("Milo has four couples", "Milo has one orgy")
    assert "How much?" in table.type("Milo rolls wits, normal, needs one, with hutzpah").say
    assert table.type("one").say == "Divine Favor times two or five?"
    table.type("two")
    assert (table["successes"], table["heroes.Milo.ticks"]) == (0, {"2": 1, "3": 0, "4": 0, "5": 1})


def test_forty_dice_give_one_short_sentence_and_tick_nothing():
    table = with_milo()
    assert len(table.type("Roll forty dice, normal").say.split()) <= 6
    assert not any(table["heroes.Milo.ticks"].values())


def test_real_dice_as_totals():
    table = with_milo()
    table.ask("we roll our own dice")
    assert "Roll five dice" in table.type("Milo rolls prowess plus sword fighting, normal, needs three").say
    assert "cannot show" in table.type("six successes, three pairs").say
    table.type("six successes, two pairs")
    assert (table["successes"], table["heroes.Milo.ticks.2"]) == (6, 2)


def test_a_hero_is_made_in_pieces_renamed_and_kept_across_games():
    table = Table("real20", "Gia Ben")
    assert table.ask("new hero Oru").say == "What is Oru's prowess?"
    table.type("heroic", "2", "three")
    assert "runs from one to ten" in table.ask("Oru has wits eleven").say
    table.ask("rename Aru to Sabet", "let's play Awesome", "back to Real20")
    assert table["heroes.Sabet.ranks"] == {"prowess": 4, "wits": 2, "renown": 3}


def test_risked_mojo_can_be_taken_back_and_only_by_the_hero_who_rolls():
    table = Table("real20", "Gia Ben")
    table.ask("Milo has prowess 3, wits 2, renown 1", "add Ajax with 5 prowess, 2 wits and 3 renown")
    assert table.type("Milo rolls prowess", "Milo risks two mojo").say.startswith("Milo has three dice, two Mojo.")
    assert table.type("Ajax risks one mojo").say == "This roll is Milo's."
    assert ", on three dice, normal." in table.type("No mojo", "Roll it").say
    assert table.type("Milo rolls prowess and swimming, normal").say == "Milo has no swimming."


def test_a_gain_adds_to_a_rank_and_matches_are_never_successes():
    table = Table("real20", "Gia Ben")
    table.ask("Milo has prowess 3, wits 2, renown 4", "Milo gains one renown", "we roll our own dice", "Sam plays Milo")
    assert (table["heroes.Milo.ranks.renown"], table["players"]) == (5, ["Gia", "Ben", "Sam"])
    assert not table.type("Milo rolls renown, normal", "Two pairs")
    table.type("Two pairs and three successes")
    assert (table["successes"], table["heroes.Milo.ticks.2"]) == (3, 2)


def test_a_lone_number_is_a_difficulty_only_just_after_the_question():
    table = Table("real20", "Gia Ben")
    assert ", on eight dice, unfavorable." in table.type("Roll 8 dice", "Fifteen").say
    table.type("Roll 8 dice")
    table.wait(9)
    assert not table.type("Fifteen")


def meant(table, intent, *slots):
    """The answer to a call that the reader has picked these pieces for."""
    call = next(each for each in INTENTS if each.name == intent).call(slots)
    return table.referee.apply(call).words


def reason(table, intent, *slots):
    before = table.referee.state
    with pytest.raises(Objection) as objection:
        meant(table, intent, *slots)
    assert table.referee.state == before
    (table.referee.refusal if objection.type is Illegal else table.referee.question)(objection.value)
    return objection.value.reason


MILO, MORE = ("hero", "Milo"), ("continues", "1")


def test_only_a_skill_that_is_spelt_the_same_is_the_same():
    table = with_milo()
    for skill, rank in [("sword lighting", 4), ("Sword  Fighting", 3)]:
        table.referee.apply(calls.SetRanks(hero="Milo", ranks={skill: rank}))
    assert table["heroes.Milo.ranks"] == {"prowess": 3, "wits": 3, "renown": 1} | {
        "sword fighting": 3,
        "sword lighting": 4,
    }


@pytest.mark.parametrize(
    ("line", "answer"),
    [
        ("Milo rolls wits, normal, needs 2, obscene", "For difficulty I heard ten and twenty"),
        ("Milo rolls wits, normal, needs 2, needs 3", "For successes needed I heard two and three"),
        ("Milo has wits 2 and wits 4", "For wits I heard two and four"),
        ("Milo has archery -1", "A rank has no sign"),
        ("Milo has archery 0", "Milo has no archery"),
    ],
)
def test_a_piece_that_cannot_be_placed_is_refused_by_name(line, answer):
    table = with_milo()
    before = table.referee.state
    assert answer in table.ask(line).say
    assert table.referee.state == before


def test_ranks_are_never_paired_by_guess_and_a_sign_is_no_part_of_a_skill():
    table = with_milo()
    assert reason(table, "set_ranks", MILO, ("trait", "wits"), ("trait", "renown"), ("rank", 4)) == "unpaired_ranks"
    assert reason(table, "set_ranks", MILO, ("trait", "wits"), ("rank", 2), ("rank", 4)) == "unpaired_ranks"
    assert reason(table, "set_ranks", MILO, ("trait", "wits minus"), ("rank", 1)) == "signed_rank"
    assert reason(table, "set_ranks", MILO, ("trait", "archery")) == "skill_rank"
    meant(table, "set_ranks", MILO, ("trait", "wits"), ("rank", 5), ("rank", 6), ("trait", "renown"))
    assert (table["heroes.Milo.ranks.wits"], table["heroes.Milo.ranks.renown"]) == (5, 6)


def test_an_answer_stays_with_the_attribute_that_was_asked_about():
    table = Table("real20", "Gia Ben")
    table.ask("new hero Oru")
    assert table.type("3", "prowess 4").say == "What is Oru's wits?"


def test_a_new_hero_takes_a_shared_rank_a_threshold_and_a_new_player():
    table = Table("real20", "Gia Ben")
    pieces = ("name", "Oru"), ("trait", "wits"), ("rank", 5), ("same", 2), ("threshold", 3), ("player", "Sam")
    meant(table, "new_hero", *pieces)
    assert table["heroes.Oru.ranks"] == {"prowess": 2, "wits": 5, "renown": 2}
    assert (table["heroes.Oru.mojo"], table["players"]) == (3, ["Gia", "Ben", "Sam"])


def test_all_her_mojo():
    table = with_milo(*range(1, 9))
    table.ask("give Milo 3 mojo")
    assert "five Mojo" in table.type("Milo rolls wits, obscene, success threshold 2, risking all his mojo").say
    assert table.type("Milo rolls wits, risking all his mojo").say == "Milo has no Mojo to risk."


def test_traits_and_dice_join_the_pool_that_waits_or_take_the_place_of_its_own():
    table = with_milo()
    table.type("Milo rolls prowess")
    assert meant(table, "go_on", MORE, ("traits", "sword fighting"), ("dice", 2)).startswith("Milo has 7 dice")
    assert meant(table, "go_on", MORE, ("fewer", 1)).startswith("Milo has 6 dice")
    assert reason(table, "go_on", MORE, ("traits", "renown")) == "one_attribute"
    assert meant(table, "go_on", MORE, ("instead", "1"), ("traits", "renown")).startswith("Milo has 4 dice")
    assert meant(table, "go_on", MORE, ("without", "sword fighting")).startswith("Milo has 2 dice")
    assert reason(table, "go_on", MORE, ("without", "wits")) == "not_in_pool"


def test_the_odds_without_mojo_leave_out_the_mojo_that_was_declared():
    table = with_milo()
    plain = table.ask("what are the odds for Milo on wits, needs 3").say
    table.type("Milo rolls wits, needs 3, risking 2 mojo")
    assert table.ask("what are my odds").say != plain == table.ask("what are my odds with no mojo").say


def test_questions_about_the_table_change_nothing():
    table = with_milo()
    table.ask("new hero Ajax with prowess 5, wits 2, renown 3", "Ben plays Milo", "Milo has 3 pairs")
    table.type("Ajax rolls wits, needs 2, risking 1 mojo")
    before = table.referee.state
    for question, answer in {
        "who plays whom": "Ben plays Milo. Ajax has no player yet. Gia is the GM.",
        "who is best at prowess": "In prowess: Ajax five and Milo three.",
        "how many dice is that": "Ajax has two dice, one Mojo, needs two.",
        "how many dice would Ben roll for wits plus sword fighting": "Milo has five dice.",
        "how close is Milo to hutzpah": "Ticked: three pairs. One more pair for Divine Favor times two.",
    }.items():
        assert table.ask(question).say == answer
    assert table.referee.state == before


def test_ticks_are_added_up_to_a_full_track_and_cleared():
    table = with_milo()
    meant(table, "set_ticks", MILO, ("matched", 3), ("size", "2"), ("size", "3"))
    meant(table, "set_ticks", ("by", "1"), MILO, ("size", "2"), ("count", 2))
    assert table["heroes.Milo.ticks"] == {"2": 4, "3": 1, "4": 0, "5": 0}
    assert reason(table, "set_ticks", MILO, ("size", "2"), ("matched", 3)) == "count_without_match"
    meant(table, "clear_ticks", MILO)
    assert not any(table["heroes.Milo.ticks"].values())


def test_time_counts_in_whole_hours():
    table = with_milo()
    assert meant(table, "time_passes", ("days", 1), ("hours", 2)) == "26 hours later."
    assert reason(table, "time_passes", ("minutes", 30)) == "under_an_hour"
    assert reason(table, "time_passes") == "hours"


def test_a_roll_is_repeated_with_only_the_stakes_that_are_said_again():
    table, again = with_milo(*[12, 13, 14, 1] * 9), ("again", "1")
    table.ask("new hero Ajax with prowess 5, wits 1, renown 1")
    assert reason(table, "repeat_roll", again) == "nothing_declared"
    table.type("Milo rolls prowess, normal, needs 2, risking 1 mojo")
    first = table.referee.state.games["real20"].last
    assert first.risk == 1
    for pieces, changes in [
        ((), {"risk": 0}),
        ((("risk", 2), ("difficulty", 5)), {"risk": 2, "difficulty": 5}),
        ((("hero", "Ajax"),), {"hero": "Ajax", "risk": 0, "difficulty": 5}),
    ]:
        meant(table, "repeat_roll", again, *pieces)
        assert table.referee.state.games["real20"].last == first.but(**changes)
