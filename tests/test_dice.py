from contextlib import suppress
from fractions import Fraction

import pytest
from harness import Table, exact
from hypothesis import given, settings
from hypothesis import strategies as st
from icepool import Die, d

from assistant.chance import Chance
from assistant.core import Illegal
from assistant.games.dice import notation, replies, throwing
from assistant.games.dice.model import Rolled
from assistant.wording import spelled


def chances(written, most_throws=99):
    formula = notation.parse(written)
    return exact(lambda chance: throwing.roll(formula, chance).total, most_throws)


@pytest.mark.parametrize(
    ("written", "expected"),
    [
        ("2d6+3", 2 @ d(6) + 3),
        ("d8-d4-1", d(8) - d(4) - 1),
        ("4d6kh3", d(6).highest(4, 3)),
        ("4d6dl1", d(6).highest(4, 3)),
        ("4d6k3", d(6).highest(4, 3)),
        ("2d20kl1", d(20).lowest(2)),
        ("3d6dh1", d(6).lowest(3, 2)),
        ("2d6ro1", 2 @ d(6).reroll([1], depth=1)),
        ("3d10>=8", 3 @ d(10).map(lambda face: int(face >= 8))),
        ("3d6<3", 3 @ d(6).map(lambda face: int(face < 3))),
        ("4dF", 4 @ Die([-1, 0, 1])),
        ("d%", d(100)),
        ("(2d6+1)*2", (2 @ d(6) + 1) * 2),
        ("3d6/2", (3 @ d(6)) // 2),
        ("2d6+(3*2)", 2 @ d(6) + 6),
        ("1d8+1d6*2", d(8) + d(6) * 2),
        ("10-d6/2", 10 - d(6) // 2),
        ("-d6/2", (-d(6)) // 2),
        ("d8-(d4-1)", d(8) - (d(4) - 1)),
        ("2*(d4+d6)*-1", (d(4) + d(6)) * -2),
        ("d12/d4", d(12) // d(4)),
        ("1d6 + -1", d(6) - 1),
        ("2d6ro<=2", 2 @ d(6).reroll([1, 2], depth=1)),
        ("2d6ro<3", 2 @ d(6).reroll([1, 2], depth=1)),
        ("d6ro>4", d(6).reroll([5, 6], depth=1)),
        ("d6ro=3", d(6).reroll([3], depth=1)),
        ("3d4ro1kh2", d(4).reroll([1], depth=1).highest(3, 2)),
        ("2d6ro1<=2", 2 @ d(6).reroll([1], depth=1).map(lambda face: int(face <= 2))),
        ("3d6=5", 3 @ d(6).map(lambda face: int(face == 5))),
        ("4dF<=0", 4 @ Die([1, 1, 0])),
        ("4dF<0", 4 @ Die([1, 0, 0])),
        ("2dFro<0", 2 @ Die([-1, 0, 1]).reroll([-1], depth=1)),
        ("d66", d(6) * 10 + d(6)),
        ("1d66+1", d(6) * 10 + d(6) + 1),
    ],
)
def test_a_roll_has_exactly_the_right_chances(written, expected):
    assert chances(written) == {total: expected.probability(total) for total in expected.outcomes()}


def test_open_ended_dice_have_the_right_chances_as_far_as_they_are_followed():
    exploding, rerolled = chances("d6!", 3), chances("d4r1", 6)
    assert (exploding[5], exploding[8], exploding[13]) == (Fraction(1, 6), Fraction(1, 36), Fraction(1, 216))
    assert not {6, 12} & exploding.keys()
    assert rerolled.keys() == {2, 3, 4, None}
    assert chances("d4r<3", 3) == {3: Fraction(7, 16), 4: Fraction(7, 16), None: Fraction(1, 8)}


@pytest.mark.parametrize(
    ("stored", "faces", "total"),
    [
        ("1d66", [7], 7),
        ("1D66", [3, 5], 35),
        ("2d6ro2", [1, 2, 1, 6], 7),
        ("2dFkl1", [3, 1], -1),
        ("3d10!>=8", [10, 2, 3, 9], 2),
        ("3d6>=2<=4", [1, 3, 5], 1),
        ("-1d6/2", [3], -2),
        ("(1d6-1d4+0)*3/2", [6, 1], 7),
    ],
)
def test_dice_in_a_saved_table_keep_their_meaning(stored, faces, total):
    assert throwing.roll(notation.load(stored), Chance(0, faces)).total == total
    assert str(notation.load(stored)) == stored


@pytest.mark.parametrize(
    ("said", "dice"),
    [
        ("Roll twenty-three d one hundred", "23d100"),
        ("All right, so go ahead and roll another d10 for me.", "1d10"),
        ("Can you roll 3d8 fire damage plus two?", "3d8+2"),
        ("roll 2d6 - 1", "2d6-1"),
        ("roll d20-1", "1d20-1"),
        ("Roll two d eight and a d six, minus a d four", "2d8+1d6-1d4"),
        ("Roll a d20 with disadvantage plus five", "2d20kl1+5"),
        ("Roll a d20 twice and take the higher of the two.", "2d20kh1"),
        ("Roll five d six and drop the two highest", "5d6kl3"),
        ("Roll 4d6kh3", "4d6kh3"),
        ("Roll two d six, rerolling ones and twos", "2d6ro2"),
        ("Roll six d six, count fives and up", "6d6>=5"),
        ("Roll 8d6, half damage.", "8d6/2"),
        ("Roll 2d4 plus 1 and then multiply it by three", "(2d4+1)*3"),
        ("Roll four fudge dice plus two", "4dF+2"),
        ("He leaps the gap. Roll a d20 for initiative!", "1d20"),
        ("It bites. Roll a d20. Add five. Go for it.", "1d20+5"),
        ("As the tail swings at you, roll a d12.", "1d12"),
        ("roll 2d6!+1d4!", "2d6!+1d4!"),
        ("Roll 5d10>=8 for the goblin", "5d10>=8"),
        ("roll 2d6 + 3 * 2", "2d6+3*2"),
        ("roll 2d6 plus (3*2)", "2d6+3*2"),
        ("roll 2d6 fire damage * 2", "2d6*2"),
        ("roll d20+5 with advantage", "2d20kh1+5"),
        ("roll two exploding d6+3", "2d6!+3"),
        ("Roll 2d6!", "2d6!"),
        ("Roll a d20! Plus 5!", "1d20+5"),
        ("Roll a d sixty-six", "1D66"),
        ("Roll a 66 sided die", "1d66"),
        ("Hey table, pick a number from 1 to 66", "1d66"),
        ("Hey table, so like roll 2d6!+3 again", "2d6!+3"),
        ("Roll nine plus two d six", "9+2d6"),
        ("Roll a d twenty plus one hundred and five", "1d20+105"),
        ("Roll a d20 with triple advantage", "3d20kh1"),
        ("Roll a d20, triple disadvantage, plus two", "3d20kl1+2"),
        ("Roll a d20 plus minus two", "1d20-2"),
        ("Roll a d20 minus negative two", "1d20+2"),
        ("Roll 2d6 times 2 plus 3", "2d6*2+3"),
        ("Roll a d20 to hit plus a d4", "1d20+1d4"),
        ("Roll a d20 plus 7 and 2d6 damage", "1d20+7; 2d6"),
        ("Roll a d20 to hit and 2d6", "1d20; 2d6"),
        ("Roll 2d6 damage and a d8 healing", "2d6; 1d8"),
        ("roll d20+7, 2d6+3", "1d20+7; 2d6+3"),
        ("roll 3x4d6", "4d6; 4d6; 4d6"),
        ("Roll a d8, no wait, a d10", "1d10"),
        ("Roll a d8 plus three. Sorry, a d10.", "1d10+3"),
        ("Roll two d six, I mean d eight", "2d8"),
        ("Roll 2d6 and a d4, make that 3d6", "3d6+1d4"),
        ("Roll a d20 minus three, I mean four", "1d20-4"),
        ("Roll a d20 plus three, sorry, plus a d4", "1d20+1d4"),
        ("Hey table, roll a d20 plus five, I mean plus six", "1d20+6"),
        ("Roll 4d6, count the ones", "4d6<=1"),
        ("Roll 4d6, count ones or higher", "4d6>=1"),
        ("Roll a d20, no wait, plus two", "1d20+2"),
        ("roll d8+3, sorry, d10+4", "1d10+4"),
        ("roll d20+3, sorry, +d4", "1d20+1d4"),
        ("Roll a d20 with advantage, sorry, disadvantage", "2d20kl1"),
    ],
)
def test_dice_as_people_ask_for_them(said, dice):
    assert Table().type(said).call.dice == dice


@pytest.mark.parametrize(
    "said",
    [
        "Roll a d10?",
        "If it is the last charge, roll a d20.",
        "She said, roll a d20",
        "Never roll a d4 barefoot",
        "I rolled a d20 and got four",
        "Roll a d20. With disadvantage, because you are tied up.",
        "two d six",
        "Flip a coin",
        "Roll again",
    ],
)
def test_talk_gets_silence(said):
    assert not Table().type(said)


@pytest.mark.parametrize(
    ("lines", "question", "dice"),
    [
        (["Roll a d20 and add your wisdom", "minus one"], "Plus how much?", "1d20-1"),
        (["Roll a d20, add your strength and subtract your armour", "4", "2"], "Plus how much?", "1d20+4-2"),
        (["Roll four d six drop", "the lowest"], "Drop the lowest or the highest?", "4d6kh3"),
        (["Roll 5d10 and count successes", "eight"], "What is the lowest success?", "5d10>=8"),
    ],
)
def test_it_asks_for_what_was_unclear(lines, question, dice):
    table = Table()
    assert table.type(lines[0]).say == question
    assert table["total"] is None
    assert table.type(*lines[1:]).call.dice == dice


@pytest.mark.parametrize(
    ("said", "why"),
    [
        ("Roll 1001d6", "too many dice"),
        ("Roll 1,000,000 d6", "too many dice"),
        ("Roll 600d6 plus 600d6", "too many dice"),
        ("Roll an exploding d1", "never end"),
        ("Roll an exploding d2, keep rerolling ones", "never end"),
        ("Roll 0d6", "nothing to roll"),
        ("Roll 2d6 and drop the three lowest", "I can keep"),
        ("Roll a d20 for the fireball, but with advantage instead", "could not place"),
        ("Roll a d20 for stealth without advantage", "“without”"),
        ("Roll 2d6, 3 fire damage", "“three”"),
        ("Roll a d20 with double advantage", "“double”"),
        ("Roll a d20 with advantage, with disadvantage", "both"),
        ("Roll a d6 and a d8, keep the highest", "said together"),
        ("Roll a d6 times 2 plus a d4 times 2", "brackets"),
        ("Roll 2d6, sorry, three", "what that corrects"),
        ("roll 2d6^2", "“^"),
        ("roll 2d6 # fire", "“#”"),
        ("roll d20+str", "“str”"),
        ("roll (2d6+3", "no partner"),
        ("roll 4d6kh3kl1", "one way to keep"),
        ("roll d6/(2-2)", "divide by zero"),
        ("roll d6r<7", "never end"),
        ("roll " + "(" * 21 + "d6" + ")" * 21, "too many brackets"),
        ("roll d6" + "+1" * 30, "too large"),
    ],
)
def test_the_absurd_is_refused_before_any_die_is_thrown(said, why):
    table = Table(faces=[3])
    assert why in table.type(said).say
    assert table.type("Roll a d6").say == "Three, on d six."


def test_only_a_typed_exclamation_mark_explodes():
    assert Table().hear("Roll 2d6!").call.dice == "2d6"


@pytest.mark.parametrize("dice", ["5d20!", "(5d20"])
def test_a_game_s_own_phrase_never_drops_a_part_of_written_dice(dice):
    table = Table("real20", "Ana Ben")
    assert table.type("roll 5d20 normal").call.kind == "roll_pool"
    call = table.ask(f"roll {dice} normal").call
    assert not call or call.kind != "roll_pool"


def test_saved_rolls_and_the_faces():
    table = Table(faces=[4, 17, 6, 1, 4, 4])
    table.ask("save d20 plus seven as long sword")
    assert table.type("Roll my longsword with advantage").call.dice == "2d20kh1+7"
    assert table["total"] == 24
    table.type("Roll 4d6, drop the lowest")
    assert table.ask("what were the dice?").say == "Six, four and four, dropping one."
    table.ask("forget longsword")
    assert not table.type("Roll longsword")


def test_notation_is_saved_and_added_to_as_written():
    table = Table(faces=[6, 2, 1, 4])
    table.ask("save 2d6!+3 as axe")
    assert table.type("roll axe + 1d4*2").call.dice == "2d6!+3+1d4*2"
    assert table["total"] == 20


@pytest.mark.parametrize(
    ("written", "said"),
    [
        ("(2d6+3)*2", "2 d 6 plus 3, doubled"),
        ("2d6*2+3", "2 d 6, doubled, plus 3"),
        ("2d6+3*4", "2 d 6 plus open bracket, 3, times 4, close bracket"),
    ],
)
def test_a_roll_is_said_as_it_is_worked_out(written, said):
    assert replies.in_words(written) == said


def test_real_dice_give_one_number_so_it_must_be_a_sum():
    assert throwing.roll(notation.parse("20-(d6+d4)*2"), Chance(), by_hand=7).total == 6
    for written, shown, why in [("d8+d6*2", 7, "real_dice_apart"), ("d66", 17, "impossible_roll")]:
        with pytest.raises(Illegal, match=why):
            throwing.roll(notation.parse(written), Chance(), by_hand=shown)


def test_real_dice_are_asked_for_and_checked():
    table = Table()
    table.ask("we roll our own dice")
    assert "What do the dice show" in table.type("Roll 2d6+3").say
    assert "cannot show thirteen" in table.type("thirteen").say
    assert table.type("seven").say == "Ten, on two d six plus three."


def test_without_a_seed_chance_is_not_repeatable():
    assert Chance().throw(10**30) != Chance().throw(10**30)
    assert Chance(7).throw(10**30) == Chance(7).throw(10**30)


PIECES = [
    *"0123456789d+-*/()!%fx =",
    "d6",
    "2d20",
    "dF",
    "d66",
    "kh",
    "kl",
    "dl",
    "ro",
    "r",
    ">=",
    "<",
    "1000",
    "²",
    "٣",
]


@settings(max_examples=2000, derandomize=True)
@given(st.lists(st.sampled_from(PIECES), max_size=9).map("".join) | st.text(max_size=20))
def test_any_notation_is_refused_or_rolls_and_reads_back_the_same(written):
    with suppress(Illegal):
        formula = notation.parse(written)
        assert notation.load(str(formula)) == formula
        rolled = Rolled(results=(throwing.roll(formula, Chance(0)),))
        said = spelled(replies.in_words(str(formula)) + " " + replies.words(rolled).text)
        assert not any(letter.isdigit() for letter in said)


LEAVES = st.sampled_from(["3", "-2", "d4", "2d6!", "4d6kh3", "5d10>=8", "2d6ro<=2", "4dF", "d66", "d%"])
FORMULAS = st.recursive(
    LEAVES,
    lambda inner: (
        st.tuples(inner, st.sampled_from(["+", "-", "*", " + ", " - ", " * "]), inner).map("".join)
        | inner.map("({})".format)
    ),
    max_leaves=6,
)


@settings(max_examples=200, derandomize=True, deadline=None)
@given(FORMULAS.filter(lambda written: "d" in written))
def test_a_typed_line_rolls_what_the_parser_reads(written):
    assert Table().type(f"roll {written} for the goblin").call.dice == str(notation.parse(written))
