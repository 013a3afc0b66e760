// How free dice look, alone or beside another game. It only draws what the table sends: no rule lives here.

import { capital, el, on } from "/page/dom.js";
import { die, faces, fact, group, keys, panels, tag } from "/page/parts.js";

const SIDES = [4, 6, 8, 10, 12, 20, 100];
const ROLLS = ["roll", "amend_roll", "crit", "reroll_die", "roll_initiative"];
const VERDICTS = { hit: "good", success: "good", miss: "bad", fail: "bad" };
const MOST_DICE = 40;
const MOST_BONUS = 99;

// Beside another game a roll is shown only until the next thing happens.
export function board(state, { running, latest }) {
  const isAlone = Object.keys(running).length === 1;
  const results = isAlone || latest.some((kind) => ROLLS.includes(kind)) ? state.results : [];
  const aids = [
    state.timer && fact("Timer", el("b.timer", { "data-ends": state.timer.ends_at }, left(state.timer.ends_at))),
    order(state),
  ];
  return [
    aids.some(Boolean) && el("div.strip", aids),
    results.length > 0 && el(`div.results.${on(isAlone, "alone")}`, results.map(result)),
    isAlone && results.length === 0 && el("p.empty", "Say “Roll two d six plus three”."),
    el("div.counts", panels(Object.entries(state.counts).map(counts), 6)),
    isAlone &&
      state.players.length > 0 &&
      el(
        "p.tags",
        el("span.label", "At the table"),
        state.players.map((name) => tag(name)),
      ),
  ];
}

function result({ dice, throws, total, label, by, verdict, natural }) {
  const shown = throws.flatMap(({ kept, dropped }) => [
    ...kept.map((face) => die(face)),
    ...dropped.map((face) => die(face, "dropped")),
  ]);
  return el(
    "div.roll",
    el("b.whose", [!label?.startsWith(`${by}'s `) && by, label, dice].filter(Boolean).join(" · ")),
    faces(shown),
    el("b.total", String(total)),
    verdict && tag(verdict, VERDICTS[verdict]),
    (natural === 20 || natural === 1) && tag(`natural ${natural}`, natural === 20 ? "gold" : "bad"),
  );
}

function order({ initiative, initiative_scores: scores, initiative_turn: turn, initiative_round: round }) {
  const places = initiative.map((who) => tag(`${who} ${scores[who]}`, on(who === turn, "gold")));
  return places.length > 0 && fact(round ? `Initiative, round ${round}` : "Initiative", places);
}

function counts([who, held]) {
  const each = Object.entries(held).map(([what, count]) => el("p.small", el("b", String(count)), ` ${what}`));
  return el("li.panel", el("span.label", who), each);
}

function left(endsAt) {
  const seconds = Math.max(0, Math.ceil(endsAt - Date.now() / 1000));
  return seconds ? `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}` : "Time is up";
}

setInterval(() => {
  for (const timer of document.querySelectorAll(".timer")) timer.textContent = left(timer.dataset.ends);
}, 250);

// A die is rolled as soon as it is tapped, with the count and bonus above it, which then start afresh.
export function controls(state, { seat, button, pick, picks, names }) {
  const { count = 1, bonus = 0 } = picks;
  const plus = bonus ? `${bonus > 0 ? "+" : ""}${bonus}` : "";
  const then = (said) => Object.assign(picks, { count: 1, bonus: 0, said });
  const roll = (label, dice, look) => button("pad", label, { look, chosen: { dice: dice + plus }, then });
  const counter = (name, label, value, [least, most], text) => {
    const step = (by, sign) =>
      pick(
        el("span", { role: "img", "aria-label": `${label} ${by > 0 ? "up" : "down"}` }, sign),
        undefined,
        () => Object.assign(picks, { [name]: value + by }),
        {
          look: "repeats",
          dim: value + by < least || value + by > most,
        },
      );
    return el("div.counter", step(-1, "−"), el("p", el("b", text), el("span.label", label)), step(1, "+"));
  };
  const saved = names
    .filter((name) => name.startsWith("saved:"))
    .map((name) => {
      const key = name.slice("saved:".length);
      return button(name, [capital(key.replace(`${seat}'s `, "")), el("small", state.saved[key])], { then });
    });
  const held = Object.entries(state.counts[seat] ?? {}).map(([what, value]) => {
    const step = (name, sign) => button(`${name}:${what}`, sign, { look: "repeats", title: `One ${name} of ${what}` });
    return el(
      "div.counter",
      step("less", "−"),
      el("p", el("b", String(value)), el("span.label", what)),
      step("more", "+"),
    );
  });
  return [
    el(
      "p.panel.own-roll",
      { role: "status", "aria-label": "Your last roll" },
      picks.said ?? el("span.small", "Tap a die to roll it."),
    ),
    keys(
      2,
      counter("count", "Dice", count, [1, MOST_DICE], String(count)),
      counter("bonus", "Bonus", bonus, [-MOST_BONUS, MOST_BONUS], plus || "0"),
    ),
    keys(
      4,
      SIDES.map((sides) => roll(`d${sides}`, `${count}d${sides}`, "main.tall")),
      button("coin", "Coin", { look: "tall", then }),
    ),
    keys(2, roll("Advantage", "2d20kh1"), roll("Disadvantage", "2d20kl1")),
    keys(
      2,
      button("initiative", "Roll initiative", { chosen: { dice: [`1d20${plus}`] }, then }),
      button("next_up", "Next in initiative"),
    ),
    keys(2, button("minute", "Timer: add a minute"), button("stop_timer", "Stop the timer")),
    group("Saved rolls", saved.length ? keys(2, saved) : el("p.small", "To save one, type: save d20+5 as longsword")),
    held.length > 0 && group("Your counts", held),
  ];
}
