// The big screen.

import { byId, el, fill } from "./dom.js";
import { shrink, trim } from "./fit.js";
import { connect } from "./link.js";
import { setUp } from "./setup.js";
import { boards } from "./views.js";

const setup = setUp();
let picture;

const link = connect({
  onPicture(latest) {
    picture = latest;
    draw();
    setup.refresh();
  },
  onPulse({ lan, host }) {
    if (lan === byId("join").hidden) {
      byId("join").hidden = !lan;
      draw();
    }
    byId("new-code").hidden = !(lan && host);
  },
});

function draw() {
  if (!picture) return;
  const { running, caption, waiting, sayable, history } = picture;
  fill("title", Object.values(running)[0]);
  fill("game", boards(picture));
  fill("caption", caption);
  fill("waiting", !caption.toLowerCase().includes(waiting.toLowerCase().split(". ").at(-1)) && waiting);
  fill(
    "sayable",
    sayable.map((text) => el("li", text)),
  );
  fill(
    "history",
    history.map((row) => el("li", row)),
  );
  fill("note");

  const game = byId("game");
  shrink(byId("words"), 1, 0.4);
  game.classList.remove("crowded");
  if (!shrink(game, 1.3, 0.75)) {
    game.classList.add("crowded"); // which hides each `.extra`
    shrink(game, 1, 0.3);
  }
  trim(byId("sayable"));
  trim(byId("history"));
}

for (const call of ["undo", "redo"]) {
  byId(call).onclick = async () => {
    const { taken, text } = await link.tap({ type: call });
    if (!taken) fill("note", text);
  };
}

byId("new-code").onclick = async () => {
  if (!confirm("Every phone will have to scan the new code. Make one?")) return;
  await fetch("/code", { method: "POST" });
  location.replace("/");
};

addEventListener("resize", draw);

// Nobody touches this screen in play. Browsers allow the lock only on localhost, and drop it while the page is hidden.
function stayLit() {
  if (!document.hidden) navigator.wakeLock?.request("screen").catch(() => {});
}
stayLit();
document.addEventListener("visibilitychange", stayLit);
