// One seat. The table says which controls are lit, and each game's view lays them out.

import { byId, capital, el, fill } from "./dom.js";
import { connect } from "./link.js";
import { group, keys } from "./parts.js";
import { post, setUp } from "./setup.js";
import { boards, viewOf } from "./views.js";

const NOTE_LASTS = 6000; // milliseconds
const SHORT_CAPTION = 70; // characters; a longer one is shown whole under Table
const TABLE = ""; // the tab that is no game's

localStorage.phone ??= String(Math.random());
const seat = () => localStorage.seat ?? "";
const setup = setUp(seat);
const picks = {}; // for each game: what has been picked on this phone, and not yet sent
let picture;
let taken = [];
let tab;
let noteTimer;

const link = connect({
  query: () => ({ seat: seat(), phone: localStorage.phone }),
  onPicture(latest) {
    const [game] = Object.keys(latest.running);
    if (game !== Object.keys(picture?.running ?? {})[0]) tab = game;
    picture = latest;
    if (picture.seat) localStorage.seat = picture.seat; // it follows a change of name
    draw();
    setup.refresh();
  },
  onPulse(pulse) {
    if (String(taken) === String(pulse.taken)) return;
    taken = pulse.taken;
    draw();
  },
});

function draw() {
  if (!picture) return;
  const isChoosing = !picture.seat && picture.seats.length > 0;
  const tabs = [...Object.entries(picture.running), [TABLE, "Table"]];
  document.body.classList.toggle("choosing", isChoosing);
  fill("title", isChoosing ? "Who are you?" : picture.seat || tabs[0][1]);
  fill("shared", taken.includes(picture.seat) && "Another phone has this seat too");
  fill("caption", picture.caption);
  fill("ask", question(picture.ask));
  fill("tabs", tabs.map(tabButton));
  fill("view", isChoosing ? seats() : tab === TABLE ? table() : viewOf(tab).controls(picture.state, phoneFor(tab)));
}

function tabButton([name, title]) {
  const onclick = () => {
    show(name);
    draw();
  };
  return el("button", { onclick, role: "tab", "aria-selected": name === tab }, title);
}

function show(name) {
  tab = name;
  byId("view").scrollTop = 0;
}

function note(text) {
  clearTimeout(noteTimer);
  fill("note", text);
  noteTimer = setTimeout(() => fill("note"), NOTE_LASTS);
}

async function noted(sending) {
  note("");
  navigator.vibrate?.(15);
  const receipt = await sending;
  if (!receipt.taken) note(receipt.text);
  return receipt;
}

// A button that changes only this phone.
function pick(label, pressed, change, { look = "", dim = false } = {}) {
  const onclick = () => {
    if (!dim) change();
    draw();
  };
  return el(`button.${look}`, { onclick, "aria-pressed": pressed, "aria-disabled": dim }, label);
}

// A choice of sheets, if there is more than one.
function choice(label, names, value, change) {
  const oninput = ({ target }) => {
    change(target.value);
    draw();
  };
  const options = names.map((name) => el("option", { value: name }, capital(name)));
  return names.length > 1 && el("select", { "aria-label": label, value, oninput }, options);
}

// What a game's view builds its controls from.
function phoneFor(game) {
  const lit = picture.controls[game];
  const tap = (name, chosen) => noted(link.tap({ game, tap: name, chosen }));
  picks[game] ??= {};
  // A dim button can still be tapped, and the table then says why it is dim.
  function button(name, label, { look = "", pressed, chosen, then, title } = {}) {
    async function onclick() {
      const receipt = await tap(name, chosen);
      if (receipt.taken) then?.(receipt.text);
      draw();
    }
    const aria = { "aria-disabled": !lit[name], "aria-pressed": pressed, "aria-label": title };
    return el(`button.${look}`, { onclick, ...aria }, label);
  }
  return { seat: picture.seat, picture, names: Object.keys(lit), lit, picks: picks[game], button, pick, choice, tap };
}

function question({ text, yes, no, others }) {
  const answer = (label, message) => {
    const onclick = () => message && noted(message.tap ? link.tap(message) : link.send(message));
    return el("button", { onclick, "aria-disabled": !message }, label);
  };
  const waiting = others && `Waiting for ${others.length > 3 ? "the others" : others.join(", ")}`;
  return [el(text ? "p.asked" : "p", { role: "status" }, text ?? waiting), answer("Yes", yes), answer("No", no)];
}

function sit(name) {
  localStorage.seat = name;
  show(Object.keys(picture.running)[0]);
  link.reopen();
}

function seats() {
  async function join(event) {
    event.preventDefault();
    const name = event.target.elements.name.value.trim();
    const changes = { new: { was: "", now: name } };
    const { failed, text } = await post({ kind: "edit", form: "seating", sheet: "Seating", changes });
    if (failed) note(text);
    else sit(capital(name));
  }
  const oninput = ({ target }) => Object.assign(picks, { newcomer: target.value });
  const chair = (name) =>
    el("button.tall", { onclick: () => sit(name) }, name, taken.includes(name) && el("small", "on another phone"));
  return [
    keys(2, picture.seats.map(chair)),
    group(
      "New here?",
      el(
        "form.row",
        { onsubmit: join },
        el("input", {
          name: "name",
          "aria-label": "Your name",
          placeholder: "Your name",
          required: true,
          oninput,
          value: picks.newcomer ?? "",
        }),
        el("button", "Join"),
      ),
    ),
  ];
}

function table() {
  const action = (label, onclick) => el("button", { onclick }, label);
  return [
    picture.caption.length > SHORT_CAPTION && el("p.caption", picture.caption),
    el("div.boards", boards(picture)),
    group(
      "History",
      el(
        "ol.history",
        picture.history.map((row) => el("li", row)),
      ),
    ),
    keys(
      2,
      action("Redo", () => noted(link.tap({ type: "redo" }))),
      el("a.button", { href: "/chronicle", target: "_blank" }, "Chronicle"),
      action("Set up", setup.open),
      picture.seat && action("Change seat", () => sit("")),
    ),
  ];
}

byId("undo").onclick = () => noted(link.tap({ type: "undo" }));

// What is typed stays in the box, even through a reload, until the table has taken it.
const typed = byId("typed");
typed.value = localStorage.typed ?? "";
typed.oninput = () => localStorage.setItem("typed", typed.value);
byId("typing").onsubmit = async (event) => {
  event.preventDefault();
  const [text, send] = [typed.value, byId("send")];
  if (!text.trim()) return;
  send.disabled = true;
  const receipt = await noted(link.send({ type: text }));
  send.disabled = false;
  if (receipt.taken && typed.value === text) localStorage.typed = typed.value = "";
};
