// Building the page. Strings always become text nodes, so no name or oracle entry can become markup.

export const byId = (id) => document.getElementById(id);
export const capital = (text) => text.charAt(0).toUpperCase() + text.slice(1);
export const on = (flag, look) => (flag ? look : "");

const HANDLERS = ["onclick", "oninput", "onsubmit"];
const shown = (content) => content.flat(Number.POSITIVE_INFINITY).filter((part) => part || part === 0);

// el("li.seat.active", {title: "..."}, "Ben", child, [more, children]); null and false are left out.
export function el(kind, ...content) {
  const [tag, ...classes] = kind.split(".").filter(Boolean);
  const node = document.createElement(tag);
  const { value, ...attributes } = content[0]?.constructor === Object ? content.shift() : {};
  if (classes.length) node.className = classes.join(" ");
  for (const [name, setting] of Object.entries(attributes)) {
    if (HANDLERS.includes(name)) node[name] = setting;
    else if (name.startsWith("aria-") ? setting !== undefined : setting) node.setAttribute(name, setting);
  }
  node.append(...shown(content));
  if (value !== undefined) node.value = value;
  return node;
}

// Changes only what differs, so a control stays under the finger, a field keeps its caret, and a screen reader
// announces a status only when it is new. A `data-key` tells apart elements that come and go.
export function fill(id, ...content) {
  patchChildren(byId(id), [...el("div", content).childNodes]);
}

function patchChildren(parent, wanted) {
  const old = [...parent.childNodes];
  for (const node of wanted) {
    const at = old.findIndex((each) => each.nodeName === node.nodeName && each.dataset?.key === node.dataset?.key);
    for (const passed of old.splice(0, at)) passed.remove();
    if (at < 0) parent.insertBefore(node, old[0] ?? null);
    else patch(old.shift(), node);
  }
  for (const rest of old) rest.remove();
}

function patch(old, node) {
  if (!(old instanceof Element)) {
    if (old.data !== node.data) old.data = node.data;
    return;
  }
  const value = node.value;
  for (const name of old.getAttributeNames()) if (!node.hasAttribute(name)) old.removeAttribute(name);
  for (const { name, value } of node.attributes) if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  for (const name of HANDLERS) old[name] = node[name];
  patchChildren(old, [...node.childNodes]);
  if (old.value !== value) old.value = value;
}
