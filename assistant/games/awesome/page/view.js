// How Awesome! looks. It only draws what the table sends: no rule lives here.

import { el, on } from "/page/dom.js";
import { boxes, die, fact, group, keys, panels, tag } from "/page/parts.js";

const TINTS = { awesome: "good", lame: "bad", bogus: "odd" };
const voteOf = (state, player) => state.ballots.find((ballot) => ballot.seat === player)?.vote;

export function board(state) {
  const votes = Object.keys(TINTS).map((vote) => {
    const count = state.ballots.filter((ballot) => ballot.vote === vote).length;
    return count > 0 && tag(`${count} ${vote}`, TINTS[vote]);
  });
  const kept = Math.max(0, state.faces.indexOf(state.kept));
  const look = (at) => on(state.faces.length > 1 && state.kept !== null, at === kept ? "gold" : "dropped");
  return [
    el(
      "div.strip",
      el("b", state.over ? "Game over" : `Scene ${state.scene}`),
      fact("Bogus", boxes(state.bogus, 3, "Bogus strikes", "odd")),
      state.faces.length > 0 &&
        fact(
          "Last roll",
          state.faces.map((face, at) => die(face, look(at))),
        ),
      fact("Votes", state.ballots.length ? votes : el("span.small", "none yet")),
    ),
    el(
      "div.awesome-seats",
      panels(
        state.players.map((player) => seat(state, player)),
        6,
      ),
    ),
  ];
}

function seat(state, player) {
  const character = state.characters[player];
  const acts = player === state.turn;
  return el(
    `li.panel.seat.${on(acts, "active")}.${on(character.away, "faded")}`,
    { "aria-current": acts },
    el("h3", player),
    score(state, player),
    el("p.tags", standing(state, player)),
    character.name && el("p.character", character.name),
    traits(character).map((trait) => el("p.small.extra", trait)),
  );
}

function score(state, player) {
  return player === state.director
    ? el("b.score.role", el("span", "Director"))
    : el("b.score", String(state.scores[player]));
}

function traits({ shtick, weakness }) {
  return [shtick && [el("b", "Shtick "), shtick], weakness && [el("b", "Weakness "), weakness]].filter(Boolean);
}

function standing(state, player) {
  const [character, vote] = [state.characters[player], voteOf(state, player)];
  return [
    player === state.turn && tag(state.free_action ? "free action" : "their turn", "gold"),
    vote && tag(vote, TINTS[vote]),
    state.duel?.standing.includes(player) && tag("duel", "bad"),
    character.sidelined && tag("sidelined"),
    character.away && tag("stepped out"),
  ];
}

export function controls(state, { seat: me, button }) {
  const character = state.characters[me];
  const vote = (name, label, look) =>
    button(name, label, { look: `${TINTS[name]}.${look}`, pressed: voteOf(state, me) === name });
  const others = state.players.filter((player) => player !== me);
  const towards = (player) => {
    const [name, label] = state.characters[player].sidelined ? ["restore", "Restore"] : ["sideline", "Sideline"];
    const action = (verb, text) => button(`${verb}:${player}`, text, { title: `${text} ${player}` });
    return group(player, keys(3, action("tag", "Tag"), action("challenge", "Challenge"), action(name, label)));
  };
  return [
    el(
      `section.panel.own.${on(me === state.turn, "active")}`,
      { "aria-label": "Your sheet" },
      el(
        "div",
        el("h3", character.name || me),
        el("p.small", me === state.turn ? "You have the floor" : `${state.turn} has the floor`),
      ),
      score(state, me),
      traits(character).map((trait) => el("p.small.trait", trait)),
    ),
    keys(2, vote("awesome", "Awesome", "vote"), vote("lame", "Lame", "vote")),
    keys(2, button("roll", "Roll it", { look: "main.tall" }), button("shtick", "Roll with shtick", { look: "tall" })),
    keys(3, button("next", "Next player"), vote("bogus", "Bogus", ""), button("done", "Done")),
    keys(2, button("weakness", "Succumb to weakness"), button("other_die", "Take the other die")),
    keys(2, button("high_five", "High five"), button("no_high_five", "No high five")),
    others.map(towards),
  ];
}
