// How Real20 looks. It only draws what the table sends: no rule lives here.

import { capital, el, on } from "/page/dom.js";
import { boxes, die, faces, fact, group, keys, panels, tag, upTo } from "/page/parts.js";

const ATTRIBUTES = ["prowess", "wits", "renown"];
const DIFFICULTIES = { 5: "favorable", 10: "normal", 15: "unfavorable", 20: "obscene" };
const MOST_MOJO = 10;
const MOST_NEEDS = 10;

const skillsOf = (hero) => Object.keys(hero.ranks).filter((trait) => !ATTRIBUTES.includes(trait));

export function board(state) {
  const acting = (state.declared ?? state.task)?.hero;
  const heroes = Object.entries(state.heroes).map(([name, hero]) => sheet(state, name, hero, name === acting));
  return [
    state.declared
      ? el("div.roll.pool", el("b.terms", terms(state.declared)), tag("waiting for the GM", "gold"))
      : lastRoll(state),
    panels(heroes, 4) || el("p.empty", "No heroes yet. Add them in Set up, or ask me for a new hero."),
  ];
}

function terms({ hero, traits, dice, difficulty, needs, risk, favor }) {
  const pool = [...traits, dice && `${dice} dice`].filter(Boolean).join(" + ");
  const hardness = difficulty && (DIFFICULTIES[difficulty] ?? `difficulty ${difficulty}`);
  const all = [
    hero,
    pool,
    risk && `${risk} Mojo`,
    favor && `Divine Favor ×${favor}`,
    hardness,
    needs && `needs ${needs}`,
  ];
  return all.filter(Boolean).join(" · ");
}

function lastRoll({ task, pool_faces, mojo_faces, successes }) {
  if (!task) return null;
  const thrown = (list, look) => list.map((face) => die(face, `${look}.${on(face < task.difficulty, "dropped")}`));
  return el(
    "div.roll.pool",
    el("b.terms", terms(task)),
    faces([...thrown(pool_faces, "good"), ...thrown(mojo_faces, "gold.round")]),
    task.favor && tag(`${successes / task.favor} × ${task.favor}`, "odd"),
    el("b.total", String(successes)),
    el("span.label", task.needs ? `of ${task.needs} needed` : successes === 1 ? "success" : "successes"),
  );
}

function sheet(state, name, hero, acts) {
  const tracks = Object.entries(state.tracks).map(([rank, full]) => {
    const ready = on(hero.ticks[rank] >= full, "odd");
    return el(`span.track.${ready}`, `×${rank}`, boxes(hero.ticks[rank], full, `Divine Favor times ${rank}`));
  });
  return el(
    `li.panel.hero.${on(acts, "active")}`,
    { "aria-current": acts },
    el("div.heading", el("h3", name), el("span.label", hero.player)),
    el(
      "p.attributes",
      ATTRIBUTES.map((each) => el("span", el("b", String(hero.ranks[each])), el("span.label", each))),
    ),
    el(
      "p.small.extra",
      skillsOf(hero)
        .map((skill) => `${capital(skill)}\u00a0${hero.ranks[skill]}`)
        .join(" · "),
    ),
    el(
      "p.mojo",
      fact("Mojo", el("b", String(hero.mojo)), boxes(hero.mojo, MOST_MOJO, "Mojo", "round")),
      el("span.small", `threshold ${hero.threshold}`),
    ),
    el("p.tracks", tracks),
  );
}

export function controls(state, phone) {
  const { seat, picks, choice, names } = phone;
  const playable = Object.keys(state.heroes).filter((name) => names.includes(`${name}:threshold`));
  const name =
    playable.find((each) => each === picks.hero) ??
    playable.find((each) => state.heroes[each].player === seat) ??
    playable[0];
  const isGm = names.includes("hour");
  return [
    isGm && forTheGm(state, phone),
    choice("Hero", playable, name, (hero) => Object.assign(picks, { hero })),
    name
      ? ownSheet(state, name, phone)
      : !isGm && el("p.empty", "You have no hero yet. Make one under Table, in Set up."),
  ];
}

function ownSheet(state, name, phone) {
  const hero = state.heroes[name];
  const task = state.declared?.hero === name ? state.declared : { traits: [] };
  const button = (control, label, more) => phone.button(`${name}:${control}`, label, more);
  const trait = (each, look) =>
    button(`trait:${each}`, [capital(each), " ", el("small.rank", String(hero.ranks[each]))], {
      look,
      pressed: task.traits.includes(each),
    });
  const risk = (points) =>
    button(`risk:${points}`, String(points), { pressed: task.risk === points, title: `Risk ${points} Mojo` });
  const favor = ([rank, full]) =>
    button(`favor:${rank}`, [`×${rank}`, el("small", boxes(hero.ticks[rank], full, "Ticks"))], {
      pressed: task.favor === Number(rank),
      title: `Divine Favor times ${rank}`,
    });
  return el(
    "section.group",
    { "aria-label": "Your sheet" },
    el("div.heading", el("h3", name), el("span.small", `Mojo ${hero.mojo}, threshold ${hero.threshold}`)),
    keys(
      3,
      ATTRIBUTES.map((each) => trait(each, "tall")),
    ),
    keys(
      2,
      skillsOf(hero).map((each) => trait(each, "skill")),
    ),
    group("Mojo to risk", keys(5, upTo(MOST_MOJO).map(risk))),
    keys(3, button("roll", "Roll it", { look: "main.tall.wide" }), button("cancel", "Never mind")),
    group("Divine Favor", keys(4, Object.entries(state.tracks).map(favor))),
    keys(1, button("threshold", "Raise the threshold")),
  );
}

function forTheGm(state, { button }) {
  const needs = (count) =>
    button(`needs:${count}`, String(count), { pressed: state.declared?.needs === count, title: `Needs ${count}` });
  const difficulty = ([from, name]) =>
    button(name, [capital(name), el("small", `${from} or more`)], { look: "main.tall", title: capital(name) });
  const award = ([name, { mojo }]) =>
    button(`award:${name}`, [name, el("small", `has ${mojo}`)], { title: `Give ${name} Mojo` });
  return [
    el(
      `p.panel.declared.${on(state.declared, "active")}`,
      state.declared ? terms(state.declared) : el("span.small", "No roll is waiting."),
    ),
    group("Successes needed", keys(5, upTo(MOST_NEEDS).map(needs))),
    group("Roll it at", keys(2, Object.entries(DIFFICULTIES).map(difficulty))),
    keys(2, button("cancel", "Never mind"), button("hour", "An hour passes")),
    group("Give one Mojo", keys(2, Object.entries(state.heroes).map(award))),
  ];
}
