// Pieces that the games' views share.

import { el, on } from "./dom.js";

const MOST_FACES = 60;

export const die = (face, look = "") => el(`span.die.${look}`, String(face));
export const tag = (text, look = "") => el(`span.tag.${look}`, text);
export const fact = (label, ...content) => el("span.fact", el("span.label", label), content);
export const upTo = (count) => Array.from({ length: count }, (_, index) => index + 1);

export function faces(dice) {
  return el(
    "span.faces",
    dice.slice(0, MOST_FACES),
    dice.length > MOST_FACES && `and ${dice.length - MOST_FACES} more`,
  );
}

export function boxes(ticked, count, label, look = "") {
  const each = upTo(count).map((place) => el(`i.box.${look}.${on(place <= ticked, "ticked")}`));
  return el("span.boxes", { role: "img", "aria-label": `${label}: ${ticked} of ${count}` }, each);
}

// Panels in rows of even length.
export function panels(items, mostInARow) {
  const columns = Math.ceil(items.length / Math.ceil(items.length / mostInARow));
  return items.length > 0 && el("ul.panels", { "data-columns": columns }, items);
}

// A phone's controls, so many to a row.
export function keys(columns, ...buttons) {
  return el("div.keys", { "data-columns": columns }, buttons);
}

export function group(title, ...content) {
  return el("section.group", { "aria-label": title, "data-key": title }, el("h2", title), content);
}
