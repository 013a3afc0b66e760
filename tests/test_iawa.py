from collections import defaultdict
from fractions import Fraction

import pytest
from harness import Table, exact

from assistant.core import Illegal, Missing
from assistant.games.iawa import calls, odds, rules
from assistant.games.iawa.intents import INTENTS
from assistant.games.iawa.state import Conflict, Fighter

A, B = ((12, 10), 0), ((8, 6), 0)


def cast(*faces):
    table = Table("iawa", "Gia Ben Cleo", faces)
    table.ask("Ben plays Oru", "Cleo plays Mara", "the GM plays Sabet", "assign the rest", "start a conflict")
    return table


def test_the_exact_values():
    assert sum(odds.first_with(A, B).values()) == Fraction(299, 378)
    results = odds.round_results(A, B, 1)
    in_order = [results[result] for result in [(True, True), (True, False), (False, False), (False, True)]]
    assert [round(float(each), 6) for each in in_order] == [0.338544, 0.505458, 0.134399, 0.021600]
    conflict = Conflict(fighters={"A": Fighter(forms=(), dice=A[0]), "B": Fighter(forms=(), dice=B[0])})
    assert round(float(odds.of_winning(conflict, "A")), 6) == 0.908266


def test_the_engine_plays_round_one_with_exactly_those_chances():
    table = cast()
    table.type("Oru acts covertly and directly", "Mara acts for myself and for others")
    start = table.referee.state.games["iawa"]

    def initiative(chance):
        conflict = rules.apply(start, calls.RollRound(), chance)[0].conflict
        return conflict.to_move, conflict.challenge

    firsts, results = exact(initiative, most_throws=4), defaultdict(Fraction)
    tied = firsts.pop(None)
    for (order, challenge), first in firsts.items():
        state = start.but(conflict=start.conflict.but(begun=True, to_move=order, challenge=challenge))

        def answer(chance, state=state, order=order):
            conflict = rules.apply(state, calls.Answer(who=order[1:]), chance)[0].conflict
            out = len(conflict.standing) == 1
            return conflict.standing == ["Oru"] if out else conflict.fighters["Oru"].advantage, out

        for result, then in exact(answer).items():
            results[result] += first / (1 - tied) * then
    assert results == odds.round_results(A, B, 1)


def test_forms_are_checked_against_the_array():
    table = Table("iawa", "Gia Ben")
    table.ask("Ben plays the ferryman")
    assert "one to each form" in table.ask("the ferryman has covertly d12, directly d12").say
    table.ask("ferryman has a d4 in covertly and a d12 in with violence", "assign the rest for Ben")
    assert list(table["characters.the ferryman.forms"].values()) == [[4], [10], [8], [6], [6], [12]]


def test_a_strength_is_rolled_with_its_form_and_larger_dice_fall_first():
    table = cast(9, 2, 3, 1, 1)
    table.ask("Oru has a potent strength called river lore, with love")
    table.type("Oru acts with love", "with violence", "Sabet uses self-protection", "Roll it")
    assert (table["conflict.fighters.Oru.dice"], table["conflict.challenge"]) == ([10, 6, 4], 9)


def test_a_tie_for_first_goes_to_the_next_die_and_then_to_a_new_roll():
    table = cast(7, 2, 7, 3)
    table.type("Oru acts covertly and directly", "Sabet uses action", "Roll it")
    assert table["challenger"] == "Sabet"
    table = cast(7, 3, 3, 7, 5, 1, 4, 4)
    table.type("Oru acts covertly and directly", "Sabet uses action", "Roll it")
    assert (table["challenger"], table["conflict.challenge"]) == ("Oru", 5)


def three_sided(*faces):
    table = cast(5, 1, 4, 1, 6, 1, *faces)
    table.type(
        "Oru acts covertly and directly", "Mara acts with love and with violence", "Sabet uses action", "Roll it"
    )
    return table


def test_the_move_passes_to_whoever_has_not_yet_acted_and_they_roll_afresh():
    table = three_sided(5, 1, 2, 1, 3, 1)
    assert "Mara moves" in table.type("Oru answers").say
    table.type("Sabet answers")
    assert (table["round"], table["owe"]) == (2, ["Mara"])
    assert [name for name, fighter in table["conflict.fighters"].items() if fighter["advantage"]] == ["Sabet"]


def test_all_answer_even_if_the_challenger_goes_out():
    table = three_sided(12, 1, 3, 1)
    assert "Oru: exhaust Sabet" in table.type("Mara and Oru answer").say
    assert "Sabet: exhaust Mara" in table.type("Deal").say
    table.type("Exhaust")
    assert (table["round"], table["characters.Mara.forms.with violence"], table["owe"]) == (0, [0], [])


def test_a_conflict_ends_when_nobody_opposes_or_by_a_deal():
    table = three_sided()
    table.type("Sabet passes", "Oru passes", "Mara passes")
    assert table["round"] == 0
    table = three_sided()
    assert table.type("We have a deal").say.startswith("A deal.")
    assert table["round"] == 0
    table = three_sided()
    assert table.ask("end the conflict").say.startswith("The conflict is over.")
    assert table["round"] == 0


def test_two_lost_dice_leave_the_chapter():
    table = cast()
    table.ask("end the conflict", "Oru is exhausted", "Oru is injured")
    assert "leaves the chapter" in table.ask("Oru is injured").say
    assert not table["characters.Oru.in_chapter"]


def test_real_dice_as_totals():
    table = cast()
    table.type("Oru acts covertly and directly", "Sabet uses action")
    assert table.type("Oru rolled seven").say == "What did Sabet roll?"
    assert "cannot come to" in table.type("thirteen").say
    assert "next die" in table.type("seven").say
    table.type("two", "three", "Oru answers with three")
    assert table["conflict.defeats"] == [{"winner": "Sabet", "loser": "Oru"}]


def test_the_we_owe_list_sets_up_the_next_chapter():
    table = cast()
    table.ask("end the conflict", "Mara is injured")
    table.ask(*(f"add {name} to the we owe list" for name in ("Oru", "Mara", "Oru")), "Ben is away")
    assert "Mara returns, and Cleo picks the oracle" in table.ask("start a new chapter").say
    assert (table["owe"], table["characters.Mara.forms.covertly"]) == (["Oru", "Oru"], [10])
    table.ask("Mara takes fresh dice")
    assert table["characters.Mara.forms.covertly"] == [12]
    assert "no such choice" in table.ask("Mara takes a better strength").say
    assert "must strike" in table.ask("Ben plays Oru").say
    table.ask("Oru returns", "open a chapter from the vipers' oracle")
    assert (table["owe"], table["chapter"], table["characters.Oru.in_chapter"]) == (["Oru"], 2, True)


@pytest.mark.parametrize("said", ["Oru answers", "Sabet uses covertly", "Oru strikes an entry for an advantage die"])
def test_an_illegal_call_is_explained_and_changes_nothing(said):
    table = cast()
    table.type("Oru acts covertly and directly")
    before = table.referee.state
    answer = table.type(said)
    assert answer.say and not answer.call
    assert table.referee.state == before


def test_the_one_who_was_asked_need_not_be_named_and_a_tie_and_its_faces_are_told():
    table = cast(7, 3, 3, 7, 5, 1, 4, 4)
    table.ask("start a conflict between Oru and Sabet")
    said = table.type("Covertly and directly", "Action", "Roll it").say
    assert "Oru and Sabet tie for first, and roll again. Oru leads round one with five. Who answers Oru?" in said
    assert table.ask("what were the dice?").say == "Seven, three, three, seven, five, one, four and four."
    assert "Silk and Venom".lower() in table.ask("what oracles are there?").say.lower()


def test_a_lone_name_answers_only_just_after_the_question():
    table, later = cast(7, 2, 9, 3, 6, 1), cast(7, 2, 9, 3, 6, 1)
    for each in table, later:
        each.type("Oru acts covertly and directly against Sabet", "Sabet uses action", "Roll it")
    later.wait(9)
    assert table.type("Oru").call.kind == "answer" and not later.type("Oru")


def between_conflicts():
    table = cast()
    table.ask("end the conflict")
    return table


def meant(table, intent, *slots):
    """What is said when the reader finds this intent and these pieces."""
    [found] = (each for each in INTENTS if each.name == intent)
    return table.referee.apply(found.call(slots)).words


@pytest.mark.parametrize("then", ["start a new chapter", "open a chapter"])
def test_ending_a_chapter_spends_no_entry_until_the_next_begins(then):
    table = between_conflicts()
    table.ask("add Oru to the list", "add Mara to the list")
    assert table.ask("end the chapter").say.startswith("Chapter one is over.")
    assert (table["chapter"], table["owe"]) == (1, ["Oru", "Mara"])
    assert "already over" in table.ask("end the chapter").say
    assert "Oru returns" in table.ask(then).say
    assert (table["chapter"], table["owe"], table["ended"]) == (2, ["Mara"], False)


def test_dice_are_set_aside_when_a_character_changes_sides_and_come_back_with_them():
    table = between_conflicts()
    table.ask("Oru has a strength called river lore, with covertly", "Oru is injured")
    before = table["characters.Oru"]
    assert "set aside" in table.ask("the GM plays Oru").say and table["characters.Oru.forms"] == {}
    table.ask("Ben plays Oru")
    assert table["characters.Oru"] == before


@pytest.mark.parametrize(
    ("said", "why"),
    [
        ("add Oru to the cast", "already in this chapter"),
        ("Ben plays Oru and Mara", "Cleo plays Mara"),
        ("Ben is back", "already here"),
        ("clear Oru's best interests", "no best interest"),
        ("Oru has covertly d12, covertly d10", "each form once"),
    ],
)
def test_a_call_that_would_lose_something_or_do_nothing_is_refused(said, why):
    table = between_conflicts()
    before = table.referee.state
    assert why in table.ask(said).say
    assert table.referee.state == before


def test_dropping_a_player_keeps_their_character():
    table = between_conflicts()
    table.ask("drop Ben", "drop Mara")
    assert "Ben" not in table["players"]
    assert list(table["characters"]) == ["Oru", "Sabet"]


@pytest.mark.parametrize("roles", [("Oru", "Sabet"), ("Sabet", "Oru")])
def test_a_merge_keeps_the_player_s_sheet_and_both_roles_interests(roles):
    table = between_conflicts()
    table.ask("Oru's best interest is to flee", "Sabet's best interest is to rule")
    forms = table["characters.Oru.forms"]
    meant(table, "merge", *zip(("name", "merged"), roles))
    assert list(table["characters"]) == ["Oru", "Mara"]
    assert [table[f"characters.Oru.{part}"] for part in ("player", "forms", "interests")] == [
        "Ben",
        forms,
        ["to flee", "to rule"],
    ]


def test_naming_the_sides_again_keeps_a_bought_die():
    table = cast()
    table.ask("add Oru to the list", "Oru acts covertly and directly", "Oru buys a die")
    assert "How does Sabet act?" in table.ask("start a conflict between Oru and Sabet").say
    assert table["conflict.fighters.Oru.bought"]


def test_a_total_that_belongs_to_no_roll_is_refused():
    table = cast()
    table.type("Oru acts covertly and directly", "Sabet uses action")
    assert "the five" in table.ask("Oru rolled seven, Sabet rolled nine, Mara rolled five").say
    assert not table["conflict.begun"]


def test_totals_pair_with_names_in_either_order_and_answer_a_standing_challenge():
    table = cast()
    table.type("Oru acts covertly and directly", "Sabet uses action")
    said = meant(table, "rolled", ("total", 7), ("roller", "Oru"), ("roller", "Sabet"), ("total", 9))
    assert said.startswith("Sabet leads round 1 with 9: Oru 7. Who answers Sabet?")
    assert table.ask("whose turn is it?").say == (
        "Round one. Nobody has the advantage. The challenge is nine. Sabet moves, and Oru is to answer."
    )
    with pytest.raises(Missing, match="roller"):
        meant(table, "rolled", ("total", 6))
    assert meant(table, "rolled", ("roller", "Oru"), ("total", 6)).startswith("Advantage, Sabet. Oru 6, against 9.")


def test_the_answerer_goes_without_saying_only_when_there_is_one():
    table = cast(7, 2, 9, 3, 6, 1)
    table.type("Oru acts covertly and directly", "Sabet uses action", "Roll it")
    assert meant(table, "answer").startswith("Advantage, Sabet. Oru 6, against 9.")
    table = three_sided(5, 1, 4, 1)
    with pytest.raises(Missing, match="answerer"):
        meant(table, "answer")
    assert meant(table, "answer", ("everyone", "1")).startswith("Advantage, Sabet. Oru 5, Mara 4, against 6.")
    assert "Sabet has an advantage die" in table.ask("whose turn is it?").say


def test_dice_pair_with_forms_in_either_order_and_never_by_guesswork():
    table = Table("iawa", "Gia Ben")
    table.ask("Ben plays Oru")
    meant(table, "set_forms", ("form", "directly"), ("die", 4), ("die", 12), ("form", "with love"), ("who", "Oru"))
    assert table["characters.Oru.forms"] == {"directly": [4], "with love": [12]}
    with pytest.raises(Illegal, match="dice_and_forms"):
        meant(table, "set_forms", ("who", "Oru"), ("form", "covertly"), ("form", "for others"), ("die", 8))


@pytest.mark.parametrize(
    ("intent", "slots", "said"),
    [
        ("read", {"part": "players"}, "Ben plays Oru. Cleo plays Mara. Gia is the GM. The GM has Sabet."),
        ("read", {"part": "head"}, "Mara is in the next chapter, and Cleo picks the oracle."),
        ("read", {"part": "sides"}, "Oru: covertly and with love, d 12 d 6. Sabet has yet to choose."),
        ("read_sheet", {"part": "strengths", "who": "Oru"}, "Oru has no strengths."),
        ("read_dice", {"who": "Sabet", "form": "maneuvering"}, "Sabet: maneuvering d 10 d 6."),
        ("count_entries", {"who": "Mara"}, "Mara has 2 entries on the We Owe list."),
    ],
)
def test_a_question_about_the_table_is_answered_and_changes_nothing(intent, slots, said):
    table = cast()
    table.ask(*["add Mara to the list"] * 2, "conflict between Oru and Sabet", "Oru acts covertly and with love")
    before = table.referee.state
    assert meant(table, intent, *slots.items()) == said
    assert table.referee.state == before


def test_assigning_dice_does_not_recite_the_arrays():
    table = Table("iawa", "Gia Ben Cleo Dev")
    for name, player in (("Oru", "Ben"), ("Mara", "Cleo"), ("Zed", "Dev"), ("Sabet", None)):
        table.referee.apply(calls.Cast(name=name, player=player))
    given = calls.SetForms(who="Oru", forms={"with love": (12,), "covertly": (4,)})
    assert table.referee.apply(given).words == "Oru: covertly d 4, with love d 12."
    rest = calls.SetForms(who="Oru", rest=True)
    assert table.referee.apply(rest).words == "Oru has dice: best with love, worst covertly."
    assert table.referee.apply(rest.but(who=None)).words == "Everyone has their dice, largest first down the sheet."


def test_two_forms_trade_their_dice():
    table, oru = cast(), ("who", "Oru")
    before = table["characters.Oru.forms"]
    meant(table, "swap_dice", oru, ("form", "covertly"), ("form", "with violence"))
    after = before | {"covertly": [4], "with violence": [12]}
    assert table["characters.Oru.forms"] == table["characters.Oru.unharmed"] == after
    for forms, reason in [
        (["covertly"], "second_form"),
        (["covertly", "action"], "not_their_form"),
        (["covertly", "directly", "with love"], "swap_two"),
    ]:
        with pytest.raises((Illegal, Missing)) as objection:
            meant(table, "swap_dice", oru, *(("form", form) for form in forms))
        assert (objection.value.reason, table["characters.Oru.forms"]) == (reason, after)
