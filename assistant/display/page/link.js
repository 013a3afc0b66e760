// The connection to the table. Every picture is whole, so a page that slept catches up by reconnecting.

import { byId, fill } from "./dom.js";

// All in milliseconds.
const SILENCE = 12000; // the table sends something every five seconds
const REACTION = 300; // nobody reacts sooner than this, so an earlier tap was meant for the picture before
const DOUBLE_TAP = 500;

const OFFLINE = { taken: false, text: "Not sent: the table is out of reach." };
const UNANSWERED = { taken: false, text: "The table did not answer, so that may not have counted." };

export function connect({ query = () => ({}), onPicture, onPulse }) {
  const awaited = new Map();
  let socket;
  let heardAt;
  let sent = 0;

  function show(doing) {
    fill("doing", doing);
    byId("doing").dataset.doing = doing;
  }

  function open() {
    if (socket) hangUp();
    heardAt = Date.now();
    socket = new WebSocket(`ws://${location.host}/live?${new URLSearchParams(query())}`);
    socket.onmessage = ({ data }) => receive(JSON.parse(data));
    socket.onclose = lost;
  }

  function hangUp() {
    socket.onmessage = socket.onclose = null;
    socket.close();
    delete document.body.dataset.moment;
    for (const settle of awaited.values()) settle(UNANSWERED);
    awaited.clear();
  }

  async function lost() {
    const mine = socket;
    hangUp();
    if (!document.body.classList.contains("offline")) show("reconnecting");
    document.body.classList.add("offline");
    const response = await fetch("/page/icon.svg").catch(() => null);
    if (mine === socket) show(response?.status === 403 ? "scan the new code" : "reconnecting");
  }

  function receive(message) {
    heardAt = Date.now();
    document.body.classList.remove("offline");
    if (message.doing) {
      show(message.doing);
      onPulse(message);
    } else if ("receipt" in message) {
      awaited.get(message.receipt)?.(message);
      awaited.delete(message.receipt);
    } else {
      onPicture(message);
      const [mine, { dataset }] = [socket, document.body];
      dataset.moment ??= message.moment;
      setTimeout(() => mine === socket && Object.assign(dataset, { moment: message.moment }), REACTION);
    }
  }

  function check() {
    if (socket.readyState === WebSocket.CLOSED) open();
    else if (Date.now() - heardAt > SILENCE) lost().then(open);
  }

  // Resolves to the table's receipt. Nothing is queued: a call that came late could be a wrong one.
  function send(message) {
    if (socket.readyState !== WebSocket.OPEN) return Promise.resolve(OFFLINE);
    socket.send(JSON.stringify({ ...message, id: ++sent }));
    return new Promise((settle) => awaited.set(sent, settle));
  }

  open();
  setInterval(check, 1000);
  document.addEventListener("visibilitychange", check);
  return { reopen: open, send, tap: (message) => send({ moment: Number(document.body.dataset.moment), ...message }) };
}

// A second tap on the same spot is dropped, whatever is there by then. Only a counter's buttons take several.
let last = { at: -DOUBLE_TAP };
document.addEventListener(
  "click",
  (event) => {
    const button = event.target.closest("button:not(.repeats)");
    if (!button) return;
    const now = { at: event.timeStamp, button, x: event.clientX, y: event.clientY };
    const isSameSpot = button === last.button || (event.detail > 0 && Math.hypot(now.x - last.x, now.y - last.y) < 16);
    if (isSameSpot && now.at - last.at < DOUBLE_TAP) {
      event.preventDefault();
      event.stopPropagation();
    }
    last = now;
  },
  { capture: true },
);
