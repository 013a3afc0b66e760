// Each game's view.js exports board(state, picture) for the big screen, and controls(state, phone) for a phone.

import * as views from "/games.js";
import { el } from "./dom.js";
import { keys } from "./parts.js";

const VIEWS = new Map(Object.entries(views));

// For a game that has none.
const PLAIN = {
  board: (_, picture) => el("p.empty", picture.status),
  controls: (_, phone) =>
    keys(
      2,
      phone.names.map((name) => phone.button(name, name)),
    ),
};

export const viewOf = (game) => VIEWS.get(game) ?? PLAIN;

export const boards = (picture) =>
  Object.keys(picture.running).map((game) => viewOf(game).board(picture.state, picture));
