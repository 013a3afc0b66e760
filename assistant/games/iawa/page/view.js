// How In a Wicked Age looks. It only draws what the table sends: no rule lives here.

import { capital, el, on } from "/page/dom.js";
import { boxes, fact, group, keys, panels, tag } from "/page/parts.js";

const sizes = (dice = []) => dice.map((size) => (size ? `d${size}` : "0")).join("\u00a0");
const castOf = (state) => Object.keys(state.characters).filter((name) => state.characters[name].in_chapter);
const strengths = (character) => character.strengths.map(({ name, die, form }) => `${capital(name)}: d${die}, ${form}`);
const notes = (character) => [...strengths(character), ...character.interests.map((interest) => `Wants: ${interest}`)];

// In a conflict the room goes to those who are in it, and between conflicts to the cards and the players' characters.
export function board(state) {
  const { conflict, characters, opening } = state;
  const sides = conflict ? [...Object.keys(conflict.fighters), ...conflict.awaited] : [];
  const featured = sides.length ? sides : castOf(state).filter((name) => characters[name].player);
  const rest = castOf(state).filter((name) => !featured.includes(name));
  const cards = (opening?.elements ?? []).map(({ card, text }) =>
    el("li.card", el(`span.label.${on(/hearts|diamonds/.test(card), "red")}`, card), el("p", text)),
  );
  const played = (name) => tag(characters[name].player ? `${name} (${characters[name].player})` : name);
  return [
    el(
      "div.strip",
      el("b", `Chapter ${state.chapter}`),
      conflict && fact("Round", boxes(state.round, 3, "Round")),
      fact("We Owe", state.owe.length ? state.owe.map((name) => tag(name, "odd")) : el("span.small", "nobody")),
    ),
    el(`div.cards.${on(sides.length, "aside")}`, panels(cards, 4)),
    panels(
      featured.map((name) => sheet(state, name)),
      4,
    ),
    rest.length > 0 && el("p.tags", el("span.label", "Also in the cast"), rest.map(played)),
    !opening && featured.length + rest.length === 0 && el("p.empty", "Ask me to open a chapter."),
  ];
}

function sheet(state, name) {
  const [character, fighter] = [state.characters[name], state.conflict?.fighters[name]];
  const acts = name === (state.conflict?.defeats[0]?.winner ?? state.challenger ?? state.conflict?.awaited[0]);
  const form = ([each, dice]) =>
    el(`div.${on(fighter?.forms.includes(each), "chosen")}`, el("dt", capital(each)), el("dd", sizes(dice)));
  return el(
    `li.panel.${on(acts, "active")}.${on(fighter && !fighter.standing, "faded")}`,
    { "aria-current": acts },
    el("div.heading", el("h3", capital(name)), el("span.label", character.player ?? "GM")),
    fighter && el("p.tags", standing(state, name, fighter)),
    el("dl.forms", Object.entries(character.forms).map(form)),
    notes(character).map((note) => el("p.small.extra", note)),
  );
}

function standing({ challenger, conflict }, name, fighter) {
  return [
    tag(sizes(fighter.dice)),
    name === challenger && tag(`challenges ${conflict.challenge ?? ""}`, "gold"),
    (fighter.advantage || fighter.won_advantage) && tag("advantage", "good"),
    fighter.bought && tag("bought die", "good"),
    !fighter.standing && tag("out", "bad"),
  ];
}

export function controls(state, phone) {
  const { seat, button, choice, picks } = phone;
  const isGm = seat === (state.gm || "GM");
  const own = castOf(state).filter((name) => (state.characters[name].player ?? (isGm && seat)) === seat);
  const name = own.find((each) => each === picks.character) ?? own[0];
  const play = (each) => button(`play:${each}`, capital(each));
  return [
    choice("Character", own, name, (character) => Object.assign(picks, { character, form: null })),
    name ? ownSheet(state, name, phone) : !isGm && group("Play one of the cast", keys(2, castOf(state).map(play))),
    inConflict(state, name, phone),
    group(
      "The chapter",
      keys(
        2,
        button("open", "Open a chapter"),
        button("reread", "Read the cards again"),
        button("assign", "Assign the dice"),
        button("end_chapter", "End the chapter"),
        button(`${name}:fresh`, "Take fresh dice"),
        button(`${name}:improve`, "Improve a strength"),
      ),
    ),
  ];
}

// The second form that is picked sends both. The GM's characters use just one.
function ownSheet(state, name, { picks, pick, tap, names, lit }) {
  const character = state.characters[name];
  const all = state.form_names[character.player ? "player" : "gm"];
  const choices = names.filter((control) => lit[control] && control.startsWith(`${name}:forms:`));
  const isOpen = (form) => choices.some((control) => control.split(":").at(-1).split("+").includes(form));
  if (!isOpen(picks.form)) picks.form = null;
  const chosen = picks.form ? [picks.form] : (state.conflict?.fighters[name]?.forms ?? []);

  function take(form) {
    const forms = all.filter((each) => (each === form) !== (each === picks.form));
    const isWhole = forms.length === (character.player ? 2 : 1);
    picks.form = isWhole ? null : forms[0];
    if (isWhole) tap(`${name}:forms:${forms.join("+")}`);
  }

  const button = (form) =>
    pick([capital(form), " ", el("b", sizes(character.forms[form]))], chosen.includes(form), () => take(form), {
      look: "form",
      dim: !isOpen(form),
    });
  return el(
    "section.group",
    { "aria-label": "Your sheet" },
    el("h3", capital(name)),
    keys(character.player ? 2 : 1, all.map(button)),
    notes(character).map((note) => el("p.small", note)),
  );
}

function inConflict({ conflict, challenger }, name, { button, pick, picks }) {
  const fighters = Object.keys(conflict?.fighters ?? {});
  const canAnswer = (each) => Boolean(challenger) && each !== challenger && conflict.fighters[each].standing;
  const who = (picks.answerers ?? []).filter((each) => fighters.includes(each) && canAnswer(each));
  const toggle = (each) => {
    picks.answerers = who.includes(each) ? who.filter((other) => other !== each) : [...who, each];
  };
  const answerer = (each) => pick(capital(each), who.includes(each), () => toggle(each), { dim: !canAnswer(each) });
  const then = () => Object.assign(picks, { answerers: [] });
  return [
    group(
      "A conflict",
      keys(
        2,
        button("roll", "Roll it", { look: "main.tall" }),
        button("answer", "Answer", { look: "main.tall", chosen: { who }, then }),
      ),
      keys(3, button("pass", "Pass"), button(`${name}:buy`, "Buy a die"), button(`${name}:withdraw`, "Withdraw")),
      keys(
        3,
        button("exhaust", "Exhaust", { look: "bad" }),
        button("injure", "Injure", { look: "bad" }),
        button("deal", "Deal", { look: "good" }),
      ),
      keys(1, button("conflict", "Start a conflict")),
    ),
    conflict?.begun && fighters.length > 2 && group("Who answers", keys(2, fighters.map(answerer))),
  ];
}
