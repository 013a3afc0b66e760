"""The big screen and several phones in a real browser. Set HEYTABLE_SCREENSHOTS to a folder to see the full tables."""

import os
import time
from contextlib import ExitStack
from pathlib import Path

import pytest
from playwright.sync_api import expect
from served import PATIENCE, Served, chromium

from assistant.games.awesome import calls as awesome
from assistant.games.dice import model as dice
from assistant.games.dice.aids import counts, initiative, timer
from assistant.games.iawa import calls as iawa
from assistant.games.real20 import calls as real20
from assistant.table.calls import Several

LAYOUT_FAULTS = Path(__file__).with_name("layout_faults.js").read_text()
DOUBLE_TAP = 0.55  # seconds, just over the page's own


@pytest.fixture(scope="module")
def windows():
    """Each with storage of its own, as on separate devices. They are costly, so every test uses the same few."""
    with chromium() as browser:
        yield [browser.new_page() for _ in range(4)]


class Room(ExitStack):
    """No page may raise an error or reach another host."""

    def __init__(self, windows):
        super().__init__()
        self._free, self._tapped_at, self.faults = list(windows), {}, []

    def serve(self, *arguments, **options):
        self.table = self.enter_context(Served(*arguments, **options))
        return self.table

    def _open(self, path, width, height):
        page = self._free.pop(0)
        listeners = {
            "pageerror": lambda error: self.faults.append(error),
            "request": lambda request: request.url.startswith(self.table.url) or self.faults.append(request.url),
        }
        for event, listener in listeners.items():
            page.on(event, listener)
            self.callback(page.remove_listener, event, listener)
        self.callback(page.goto, "about:blank")
        self.callback(page.evaluate, "localStorage.clear()")
        page.set_viewport_size({"width": width, "height": height})
        page.goto(f"{self.table.url}{path}?{self.table.query}")
        return page

    def screen(self):
        self.catch_up(page := self._open("/", 1280, 720))
        return page

    def phones(self, *seats):
        phones = [self._open("/phone", 390, 844) for _ in seats]
        for phone, seat in zip(phones, seats):
            self.sit(phone, seat)
        return phones

    def sit(self, phone, seat):
        phone.locator("#view button", has_text=seat).click()
        expect(phone.locator("h1")).to_have_text(seat)
        self._tapped_at[phone] = time.monotonic()

    def catch_up(self, *pages):
        """Until the latest picture has been on show for long enough to be tapped in."""
        moment = str(sum(map(bool, self.table.answers)))
        for page in pages:
            expect(page.locator("body")).to_have_attribute("data-moment", moment)

    def ready(self, *pages):
        self.catch_up(*pages)
        time.sleep(max(0, max(self._tapped_at.get(page, 0) for page in pages) + DOUBLE_TAP - time.monotonic()))

    def press(self, page, name, clicks=1):
        """One tap, or a double tap, on a button that may be dim."""
        self.ready(page)
        button(page, name).click(force=True, click_count=clicks, delay=60 * (clicks - 1))
        self._tapped_at[page] = time.monotonic()

    def tap(self, page, name, then, clicks=1):
        """A tap that the table answers."""
        self.press(page, name, clicks)
        expect(page.locator("#caption")).to_contain_text(then)

    def together(self, *taps):
        """Each is sent before the table has dealt with any."""
        self.ready(*(page for page, _ in taps))
        with self.table.session.lock:
            for page, name in taps:
                button(page, name).click()
                self._tapped_at[page] = time.monotonic()

    def type(self, phone, text):
        phone.get_by_label("Type any call").fill(text)
        self.press(phone, "Send")

    def set_up(self, page, title):
        if not page.get_by_role("dialog").is_visible():
            self.press(page, "Set up")
        return page.get_by_role("form", name=title)

    def save(self, form, then="Saved.", action="Save"):
        self.ready(form.page)
        button(form, action).click()
        self._tapped_at[form.page] = time.monotonic()
        expect(form).to_contain_text(then)


@pytest.fixture
def room(windows):
    with Room(windows) as room:
        yield room
    assert not room.faults


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def tab(phone, name):
    phone.get_by_role("tab", name=name).click()


def field(form, label):
    return form.get_by_label(label, exact=True)


def kinds(table):
    return [answer.call.kind for answer in table.answers if answer.call]


def places(phone):
    return phone.eval_on_selector_all(
        "button", "all => all.map(b => [b.offsetLeft, b.offsetTop, b.offsetWidth].join())"
    )


# Phones


def test_a_duel_is_put_only_to_whoever_is_challenged_even_after_a_restart(room):
    table = room.serve("awesome", "Ana Ben Cleo Dev", lan=True)
    table.ask("next player")
    screen, (ben, cleo) = room.screen(), room.phones("Ben", "Cleo")
    expect(screen.get_by_alt_text("A code that opens the phone page")).to_be_visible()
    before = places(ben), places(cleo)
    room.tap(ben, "Challenge Cleo", "do you accept?")
    expect(ben.locator("#ask")).to_contain_text("Waiting for Cleo")
    expect(button(ben, "Yes")).to_be_disabled()
    room.type(ben, "yes")
    expect(ben.locator("#note")).to_have_text("That is for Cleo to do.")
    assert table["duel"] is None

    table.stop()
    expect(cleo.locator("#doing")).to_have_text("reconnecting")
    cleo.get_by_label("Type any call").fill("note that the bridge is down")
    cleo.keyboard.press("Enter")
    expect(cleo.locator("#note")).to_contain_text("Not sent")
    table.start()
    expect(screen.locator("#waiting")).to_have_text("Cleo, do you accept a duel with Ben?")
    expect(screen.locator("#caption")).to_contain_text("Waiting for Cleo to accept")
    cleo.reload()
    expect(cleo.get_by_label("Type any call")).to_have_value("note that the bridge is down")
    room.tap(cleo, "Send", "Noted: the bridge is down")
    expect(cleo.get_by_label("Type any call")).to_have_value("")
    room.tap(cleo, "Yes", "duel")
    assert table["duel.standing"] == ["Ben", "Cleo"]
    room.catch_up(ben)
    assert [len(each) for each in before] == [len(places(ben)), len(places(cleo))]
    assert places(cleo) == before[1]


def test_overlapping_taps_each_count_once(room):
    table = room.serve("awesome", "Ana Ben Cleo Dev", faces=[20, 20, 20, 3, 11])
    ben, cleo, dev = room.phones("Ben", "Cleo", "Dev")
    room.ready(ben, cleo, dev)
    before = places(dev)
    for phone in (ben, cleo):
        button(phone, "Bogus").click()
        time.sleep(0.3)
    expect(dev.locator("#caption")).to_have_text("Bogus from everyone?")
    assert places(dev) == before
    expect(button(dev, "Yes")).to_be_disabled()
    room.tap(dev, "Bogus", "Strike one", clicks=2)
    assert (table["bogus"], table["ballots"]) == (1, [])

    table.ask("next player", "roll it")
    room.together((ben, "High five"), (cleo, "High five"))
    expect(dev.locator("#caption")).to_contain_text("High five!")
    assert wait_for_note(ben, cleo) == "Play had just moved on, so that did not count."
    room.press(dev, "High five")  # later, and still on the same button
    expect(dev.locator("#note")).not_to_be_empty()
    assert table["scene"] == 2
    assert kinds(table).count("high_five") == 1 and "no_high_five" not in kinds(table)

    for phone in (ben, cleo):
        tab(phone, "Dice")
    room.together((ben, "d20"), (cleo, "d100"))
    expect(ben.get_by_label("Your last roll")).to_contain_text("Ben: ")
    expect(ben.get_by_label("Your last roll")).to_contain_text("d twenty")
    expect(cleo.get_by_label("Your last roll")).to_contain_text("Cleo: ")
    expect(cleo.get_by_label("Your last roll")).to_contain_text("d one hundred")


def wait_for_note(*phones):
    """The one note that appears on any of them."""
    for _ in range(PATIENCE * 10):
        if notes := [note for phone in phones if (note := phone.locator("#note").inner_text())]:
            [note] = notes
            return note
        time.sleep(0.1)
    pytest.fail("No phone says that its tap was dropped")


def test_double_taps_typed_calls_and_undo_come_from_the_seat(room):
    table = room.serve("awesome", "Ana Ben Cleo Dev", faces=[14, 9, 3])
    screen, (ana, ben, cleo) = room.screen(), room.phones("Ana", "Ben", "Cleo")
    room.tap(ana, "Next player", "Ben's turn", clicks=2)
    room.tap(cleo, "Awesome", "A vote of awesome from Cleo")
    room.type(cleo, "Awesome")
    expect(cleo.get_by_label("Type any call")).to_have_value("")
    room.type(ben, "Awesome")
    expect(ben.locator("#note")).to_have_text("Ben has no vote on this.")
    room.press(cleo, "Roll it")
    expect(cleo.locator("#note")).not_to_be_empty()
    assert (table["ballots"], table["scores.Ben"]) == ([{"vote": "awesome", "seat": "Cleo"}], 21)
    expect(screen.locator("#caption")).to_have_text("A vote of awesome from Cleo.")
    expect(screen.locator("#history li").first).to_have_text("A vote of awesome from Cleo.")

    room.type(cleo, "hey table, undo")
    expect(screen.locator("#caption")).to_contain_text("Taken back")
    room.tap(cleo, "Lame", "A vote of lame from Cleo")
    expect(screen.locator("#caption")).to_have_text("A vote of lame from Cleo.")
    room.tap(ben, "Roll with shtick", "fourteen and nine", clicks=2)
    expect(screen.locator(".die.gold")).to_have_text(str(table["kept"]))
    room.tap(ben, "Tag Cleo", "Cleo's turn", clicks=2)
    room.together((ana, "Undo"), (cleo, "Undo"))
    assert "did not count" in wait_for_note(ana, cleo)
    assert kinds(table) == ["next_player", "vote", "vote", "undo", "vote", "roll_it", "tag", "undo"]


def hero(name, player, **skills):
    return real20.NewHero(name=name, player=player, ranks={"prowess": 3, "wits": 2, "renown": 1} | skills)


def test_real20_is_rolled_from_a_sheet(room):
    table = room.serve("real20", "Gia Ben Cleo", faces=[12, 13, 3, 4, 5, 15, 16, 2, 1])
    table.enter(hero("Milo", "Ben", running=1), hero("Iris", "Cleo"), real20.SetTicks(hero="Milo", matches={2: 4}))
    screen, (gia, ben, cleo) = room.screen(), room.phones("Gia", "Ben", "Cleo")
    room.tap(ben, "Prowess 3", "three dice")
    room.tap(ben, "Risk 1 Mojo", "one Mojo")
    room.together((ben, "Divine Favor times 2"), (gia, "Needs 3"))
    expect(screen.locator(".terms")).to_have_text("Milo · prowess · 1 Mojo · Divine Favor ×2 · needs 3")
    room.press(cleo, "Wits 2")
    expect(cleo.locator("#note")).to_have_text("Milo's roll is still waiting.")
    room.tap(ben, "Running 1", "four dice")
    room.tap(gia, "Normal", "Milo makes it: four successes by Divine Favor at normal with one Mojo")
    assert table["task.needs"] == 3
    expect(screen.locator(".die.gold.dropped")).to_have_text("5")
    expect(screen.locator(".pool .tag")).to_have_text("2 × 2")

    room.tap(cleo, "Wits 2", "Iris has two dice")
    room.tap(cleo, "Never mind", "No roll.")
    table.ask("Iris rolls wits, risking 1 mojo")
    room.tap(cleo, "Roll it", "Was that enough?")
    expect(button(cleo, "Yes")).to_be_disabled()
    room.tap(gia, "No", "Iris drops to one Mojo")


def test_the_gm_has_a_seat_and_a_seat_taken_twice_is_told(room):
    table = room.serve("iawa")
    one, other = room.phones("GM", "GM")
    for phone in (one, other):
        expect(phone.locator("#shared")).to_have_text("Another phone has this seat too")
    tab(other, "Table")
    room.press(other, "Change seat")
    expect(other.locator("#view button", has_text="GM")).to_contain_text("on another phone")
    other.get_by_label("Your name").fill("ben")
    room.press(other, "Join")
    expect(other.locator("h1")).to_have_text("Ben")
    expect(one.locator("#shared")).to_be_empty()
    table.ask("let's play Real20")
    room.catch_up(one)
    expect(one.locator("h1")).to_have_text("Who are you?")  # Ben, as the first player, runs this one


def test_a_wicked_conflict_is_fought_from_the_sheets(room):
    table = room.serve("iawa", "Gia Ben Cleo", faces=[7, 2, 3, 1, 11, 1, 1, 1])
    table.ask("we drew the ace of hearts, 2 of hearts, 3 of hearts and 4 of hearts from Wine and Knives")
    screen, (gia, ben, cleo) = room.screen(), room.phones("Gia", "Ben", "Cleo")
    expect(screen.locator(".card")).to_have_count(4)
    room.tap(ben, "The bride", "Ben plays the bride")
    room.type(cleo, "Cleo plays Mara")
    expect(screen.locator("#caption")).to_contain_text("Cleo plays Mara")
    table.ask("assign the rest")
    room.tap(gia, "Start a conflict", "A conflict")
    forms = ben.get_by_label("Your sheet").get_by_role("button")
    expect(forms).to_have_count(6)
    expect(forms.last).to_be_in_viewport(ratio=1)
    room.press(ben, "Directly d10", clicks=2)
    room.tap(ben, "With violence d4", "d ten d four", clicks=2)
    field(gia, "Character").select_option("the widow")
    room.tap(gia, "Action d12 d8", "d twelve d eight")
    room.press(cleo, "Deal")
    expect(cleo.locator("#note")).to_have_text("That is for Ben or Gia to do.")
    room.tap(gia, "Roll it", "Who answers the bride?")
    room.tap(gia, "Answer", "We owe the bride")
    expect(screen.get_by_label("Round: 2 of 3")).to_be_visible()
    expect(screen.locator("li.panel", has_text="advantage")).to_contain_text("The widow")


def test_a_new_code_shuts_phones_out_and_a_phone_works_by_keyboard(room):
    table = room.serve(players="Ana Ben", lan=True)
    screen, [ben] = room.screen(), room.phones("Ben")
    button(ben, "d6").focus()
    ben.keyboard.press("Enter")
    expect(screen.locator(".whose")).to_have_text("Ben · 1d6")
    expect(button(ben, "d6")).to_be_focused()
    room.set_up(screen, "Seating")
    screen.once("dialog", lambda confirmation: confirmation.accept())
    button(screen, "New code for phones").click()
    expect(ben.locator("#doing")).to_have_text("scan the new code")
    expect(screen).to_have_url(f"{table.url}/")
    expect(screen.locator("#doing")).to_have_text("listening")
    ben.goto(f"{table.url}/phone?token={table.door.token}")
    expect(ben.locator("h1")).to_have_text("Ben")


# Set up


def test_seating_edits_the_people_who_are_there(room):
    table = room.serve("awesome", "Ana Ben Eev")
    table.enter(awesome.SetScore(who="Eev", score=13), awesome.Describe(who="Eev", trait="shtick", text="knives"))
    table.enter(awesome.NextPlayer(), awesome.HighFive())
    screen, [eve] = room.screen(), room.phones("Eev")
    before, seating = table.referee.state, room.set_up(screen, "Seating")
    field(seating.get_by_role("group", name="Eev"), "Name").fill("Eve")
    field(seating.get_by_role("group", name="Ana"), "Name").fill("Liam")
    field(seating.get_by_role("group", name="Ben"), "Name").fill("Eve")
    seating.get_by_label("Add players").fill("Finn, Don and Mary Jo")
    room.save(seating, "Eve twice")
    expect(seating.get_by_role("group", name="Eev").get_by_role("alert")).to_be_in_viewport()
    assert table.referee.state is before
    field(seating.get_by_role("group", name="Ben"), "Name").fill("Ben")
    field(seating.get_by_role("group", name="Eev"), "Seat").select_option("1")
    room.save(seating)
    assert table["players"] == ["Eve", "Liam", "Ben", "Finn", "Don", "Mary Jo"]
    assert (table["scores.Eve"], table["characters.Eve.shtick"]) == (13, "knives")
    assert (table["scene"], table["director"]) == (2, "Ben")
    expect(eve.locator("h1")).to_have_text("Eve")
    table.ask("undo")
    assert table.referee.state == before
    expect(field(seating, "Name")).to_have_count(3)
    expect(eve.locator("h1")).to_have_text("Eev")

    table.ask("redo")
    characters = room.set_up(screen, "Characters")
    field(characters, "Sheet").select_option("Eve")
    expect(field(characters, "Shtick")).to_have_value("knives")
    field(characters, "Shtick").fill("")
    table.enter(awesome.SetScore(who="Eve", score=7))
    expect(field(characters, "Score")).to_have_value("7")
    field(characters, "Sheet").select_option("Finn")
    field(characters, "Weakness").fill("cats")
    field(characters, "Sheet").select_option("Eve")
    expect(field(characters, "Weakness")).to_have_value("")
    room.save(characters)
    assert (table["scores.Eve"], table["characters.Eve.shtick"], table["characters.Finn.weakness"]) == (7, "", "")

    field(seating, "Game").select_option("real20")
    room.save(seating)
    assert (table["game"], table["players"][:2]) == ("real20", ["Eve", "Liam"])


def test_a_hero_s_form_loads_and_changes_what_is_saved(room):
    table = room.serve("real20", "Gia Ben")
    form = room.set_up(room.screen(), "Heroes")
    for label, value in {"Hero's name": "Milo", "Prowess": "3", "Wits": "11", "Renown": "1"}.items():
        field(form, label).fill(value)
    room.save(form, "wits runs from 1 to 10")
    expect(field(form, "Wits")).to_have_attribute("aria-invalid", "true")
    field(form, "Wits").fill("2")
    form.get_by_label("Skills").fill("runing 1\nboxing")
    room.save(form, "“boxing” needs a name and then a rank")
    expect(form.get_by_role("alert")).to_be_in_viewport()
    form.get_by_label("Skills").fill("runing 1\nboxing 2")
    room.save(form)
    expect(form.get_by_label("Skills")).to_have_value("runing 1\nboxing 2")
    before = table.referee.state
    form.get_by_label("Skills").fill("running 1")
    field(form, "Player").select_option("Ben")
    room.save(form)
    assert (table["heroes.Milo.ranks"], table["heroes.Milo.player"]) == (
        {"prowess": 3, "wits": 2, "renown": 1, "running": 1},
        "Ben",
    )
    table.ask("undo")
    assert table.referee.state == before


def test_a_wicked_character_keeps_what_is_not_changed(room):
    table = room.serve("iawa", "Gia Bne")
    table.enter(
        iawa.Cast(name="Oru", player="Bne"), iawa.SetForms(who="Oru", rest=True), iawa.EditOwe(who="Oru", add=True)
    )
    table.enter(iawa.SetStrength(who="Oru", name="a war horse", form="directly"))
    before, screen = table["characters.Oru"], room.screen()
    form = room.set_up(screen, "Characters")
    form.get_by_label("Best interests").fill("to keep the ford")
    room.save(form)
    assert table["characters.Oru"] == before | {"interests": ["to keep the ford"]}
    seating = room.set_up(screen, "Seating")
    field(seating.get_by_role("group", name="Bne"), "Name").fill("Ben")
    room.save(seating)
    table.enter(iawa.NewChapter())
    assert (table["characters.Oru.player"], table["characters.Oru.in_chapter"]) == ("Ben", True)


def test_a_pasted_oracle_is_previewed_kept_and_replaced_and_text_stays_text(room):
    trap = "<img src=x onerror=alert(1)>"
    table = room.serve(saved=True)
    screen = room.screen()
    form = room.set_up(screen, "An oracle of your own")
    field(form, "What to call it").fill("Ours")
    field(form, "Paste its entries").fill("A ferry\nA ford\nA feud\nA fest")
    room.save(form, "Found 4 entries", "Preview")
    room.save(form, "Kept 4 entries", "Keep it")
    field(form, "Paste its entries").fill(text := "\n".join(f"{word} {trap}" for word in "ABCD"))
    screen.keyboard.press("Escape")
    form = room.set_up(screen, "An oracle of your own")
    expect(field(form, "Paste its entries")).to_have_value(text)
    room.save(form, "Found 4 entries", "Preview")
    room.save(form, "Kept 4 entries", "Replace the old one")
    seating = room.set_up(screen, "Seating")
    seating.get_by_label("Add players").fill(f"{trap}, Cleo")
    room.save(seating)
    expect(screen.locator("#game .tag")).to_have_text([trap, "Cleo"])
    table.ask("open a chapter from ours")
    expect(screen.locator(".card").first).to_contain_text(trap)
    expect(screen.locator("img[src=x]")).to_have_count(0)

    screen.keyboard.press("Escape")
    with screen.expect_popup() as opened:
        screen.get_by_role("link", name="Chronicle").click()
    expect(opened.value.locator("body")).to_contain_text(f"A {trap}")
    assert opened.value.evaluate("document.styleSheets.length") == 1
    opened.value.close()


# The big screen


def test_the_screen_shows_only_what_still_holds(room):
    table = room.serve(players="Ana Ben Cleo")
    screen = room.screen()
    expect(screen.locator("#sayable")).to_contain_text("open a chapter")
    table.ask("take a break")
    expect(screen.locator("#sayable li")).to_have_text(["Hey table, wake up"])
    table.ask("wake up", "let's play Awesome", "roll 2d6")
    expect(screen.locator(".results")).to_be_visible()
    table.ask("next player")
    expect(screen.locator(".results")).to_have_count(0)
    table.session.typed("Hey table, roll a d6 plus")
    expect(screen.locator("#caption")).to_have_text("Plus how much?")
    table.session.typed("Never mind")
    expect(screen.locator("#caption")).to_be_empty()
    table.ask("open a chapter")
    room.catch_up(screen)
    assert screen.locator("#caption").inner_text() == table.answers[-1].say
    assert all(row.endswith((".", "?", "!")) for row in screen.locator("#history li").all_inner_texts())
    assert screen.evaluate(LAYOUT_FAULTS, 9) == []


PLAYERS = "Gia Christopher Ana Ben Cleo Dev Eve Finn Guadalupe Hugo Iris Jo".split()
NAMES = "Oru,Sabet,Milo of Croton,Theophrastus,Zed,Quill,Anaximander,Kassandra,Lykos,Penelope,Wren,Xanthe".split(",")


def awesome_table(table, players):
    for who, name in zip(players, NAMES):
        traits = {"name": name, "shtick": "swings from anything that hangs", "weakness": "cannot resist a monologue"}
        table.enter(*(awesome.Describe(who=who, trait=trait, text=text) for trait, text in traits.items()))
    table.enter(awesome.SetTurn(who=players[-1]), awesome.RollIt(shtick=True, rolled=(17, 12)))
    table.enter(*(awesome.Vote(vote=vote, seats=(who,)) for vote, who in zip(("awesome", "lame"), players[1:-2])))


def real20_table(table, players):
    heroes = dict(zip(NAMES, players[1:]))
    table.enter(*(hero(name, who, running=2, swordsmanship=3, oratory=1) for name, who in heroes.items()))
    last = [*heroes][-1]
    table.enter(real20.SetTicks(hero=last, matches={2: 4, 3: 1}))
    task = real20.Task(hero=last, traits=("prowess", "swordsmanship", "running"), difficulty=10, risk=2, favor=2)
    table.enter(real20.Roll(task=task))


def iawa_table(table, players):
    table.ask("open a chapter")
    cast = dict(zip(NAMES, players[1:]))
    for name, who in cast.items():
        table.enter(
            iawa.Cast(name=name, player=who), iawa.AddInterest(who=name, text="to see her brother on the throne")
        )
        table.enter(iawa.SetStrength(who=name, name="a war horse", form="directly"))
    table.enter(iawa.SetForms(who=None, rest=True), iawa.EditOwe(who=NAMES[0], add=True), iawa.Reread())


def iawa_conflict(table, players):
    iawa_table(table, players)
    fighters = NAMES[: len(players) - 1][-5:]
    table.enter(iawa.StartConflict(), iawa.Declare(who=next(iter(table["characters"])), forms=("action",)))
    table.enter(*(iawa.Declare(who=name, forms=("directly", "with love")) for name in fighters), iawa.RollRound())


def dice_table(table, players):
    table.enter(initiative.RollInitiative(who=tuple(players)), initiative.NextUp(), timer.SetTimer(seconds=300))
    table.enter(Several(calls=tuple(counts.SetCount(who=who, what="hit points", value=24) for who in players)))
    table.enter(
        dice.Save(name="longsword", owner=players[1], dice="1d20+5; 1d8+3"), dice.Roll(dice="8d6", by=players[1])
    )


FULL_TABLES = {"awesome": awesome_table, "real20": real20_table, "iawa": iawa_table, "dice": dice_table}


@pytest.mark.parametrize("count", [2, 6, 12])
@pytest.mark.parametrize("scene", [*FULL_TABLES, "iawa-conflict"])
def test_nothing_overlaps_or_is_cut_at_any_size(room, scene, count):
    def check(page, name, sizes):
        for width, height in sizes:
            page.set_viewport_size({"width": width, "height": height})
            page.evaluate("new Promise(requestAnimationFrame)")
            if folder := os.environ.get("HEYTABLE_SCREENSHOTS"):
                page.screenshot(path=f"{folder}/{scene}-{count}-{name}-{width}.png")
            assert page.evaluate(LAYOUT_FAULTS, max(8, height / 90)) == [], (name, width)

    table = room.serve(scene.split("-")[0], " ".join(PLAYERS[:count]), lan=True)
    FULL_TABLES.get(scene, iawa_conflict)(table, PLAYERS[:count])
    screen = room.screen()
    check(screen, "screen", [(1280, 720), (1920, 1080)])
    if scene not in ("dice", "iawa"):
        expect(screen.locator(".active")).to_be_in_viewport(ratio=0.99)
    if count == 6:
        sizes = [(320, 568), (360, 740)]
        [phone] = room.phones("Gia")
        check(phone, "first", sizes)
        tab(phone, "Table")
        check(phone, "table", sizes)
        button(phone, "Change seat").click()
        expect(phone.locator("h1")).to_have_text("Who are you?")
        check(phone, "seats", sizes)
        room.sit(phone, "Christopher")
        check(phone, "player", sizes)
        tab(phone, "Table")
        button(phone, "Set up").click()
        expect(phone.get_by_role("form", name="Seating")).to_be_visible()
        check(phone, "setup", sizes[:1])


def test_the_big_screen_asks_to_stay_lit_each_time_it_is_shown(room):
    room.serve()
    screen = room.screen()
    asked = """() => new Promise((settle) => {
        navigator.wakeLock.request = async (kind) => settle(kind);
        document.dispatchEvent(new Event("visibilitychange"));
        settle("nothing");
    })"""
    assert screen.evaluate(asked) == "screen"
