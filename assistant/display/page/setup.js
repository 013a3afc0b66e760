// Set up. The table describes each form and checks it. A field follows the table until it is edited here.

import { byId, el, fill, on } from "./dom.js";

export async function post(content, seat) {
  try {
    const query = seat === undefined ? "" : `?${new URLSearchParams({ seat })}`;
    return await (await fetch(`/form${query}`, { method: "POST", body: JSON.stringify(content) })).json();
  } catch {
    return { failed: true, text: "The table is out of reach. What you typed is still here." };
  }
}

export function setUp(seat = () => undefined) {
  const dialog = byId("setup");
  const chosen = {}; // for each form, the sheet on show
  const drafts = new Map(); // for each sheet, its unsaved changes and the last result
  const oracle = { name: "", text: "", result: {} };
  let forms = [];
  let asked = 0;

  async function refresh() {
    if (!dialog.open) return;
    const mine = ++asked;
    const latest = await fetch("/forms")
      .then((response) => response.json())
      .catch(() => forms);
    if (mine === asked) forms = latest;
    draw();
  }

  function draw() {
    fill("forms", forms.map(sheetForm), forms.length > 0 && oracleForm());
  }

  function draftOf(form, sheet) {
    const key = `${form.id}/${sheet}`;
    if (!drafts.has(key)) drafts.set(key, { changes: {}, result: {} });
    return drafts.get(key);
  }

  function sheetForm(form) {
    const isOwn = ({ name, fields }) =>
      name === seat() || fields.some((f) => f.name === "player" && f.value === seat());
    const sheet = form.sheets.find(({ name }) => name === chosen[form.id]) ?? form.sheets.find(isOwn) ?? form.sheets[0];
    const draft = draftOf(form, sheet.name);
    chosen[form.id] = sheet.name;

    async function save() {
      const result = await post({ kind: "edit", form: form.id, sheet: sheet.name, changes: draft.changes }, seat());
      if (!result.failed) {
        forms = await fetch("/forms").then((response) => response.json());
        Object.assign(draft, { changes: {}, result: {} });
        chosen[form.id] = result.sheet;
      }
      draftOf(form, chosen[form.id]).result = result;
    }

    const inputs = (each) =>
      field({ ...each, value: draft.changes[each.name]?.now ?? each.value }, draft.result, (now) => {
        draft.changes[each.name] = { was: draft.changes[each.name]?.was ?? each.value, now };
        if (now === each.value) delete draft.changes[each.name];
        draft.result = {};
      });
    const rows = [];
    for (const each of sheet.fields) {
      if (each.row && each.row === rows.at(-1)?.[0].row) rows.at(-1).push(each);
      else rows.push([each]);
    }
    const options = form.sheets.map(({ name }) => [name, name || "A new one…"]);
    const choose = (name) => Object.assign(chosen, { [form.id]: name });
    return panel(form.title, "Save", save, draft.result, [
      options.length > 1 &&
        field({ name: "sheet", label: "Sheet", kind: "choice", options, value: sheet.name }, {}, choose),
      rows.map((row) => {
        const named = row[0].row && { role: "group", "aria-label": row[0].row };
        return el(
          "div.fields",
          { "data-key": row.map(({ name }) => name).join(), ...named },
          row.map(inputs),
          mistake(row, draft.result),
        );
      }),
    ]);
  }

  // It is kept only once its preview has been shown.
  function oracleForm() {
    const { replaces } = oracle.result;
    const keep = replaces !== undefined;
    const submit = async () => {
      oracle.result = await post({ kind: "oracle", name: oracle.name, text: oracle.text, keep });
    };
    const fields = [
      { name: "name", label: "What to call it" },
      { name: "text", label: "Paste its entries", kind: "lines" },
    ].map((each) => {
      const change = (now) => Object.assign(oracle, { [each.name]: now, result: {} });
      return el(
        "div.fields",
        field({ ...each, value: oracle[each.name] }, oracle.result, change),
        mistake([each], oracle.result),
      );
    });
    return panel(
      "An oracle of your own",
      keep ? (replaces ? "Replace the old one" : "Keep it") : "Preview",
      submit,
      oracle.result,
      fields,
    );
  }

  function field({ name, label, kind = "line", options, value }, result, change) {
    const oninput = ({ target }) => {
      change(target.value);
      draw();
    };
    const common = { name, value, oninput, "aria-label": label, "aria-invalid": result.field === name };
    const control = {
      line: () => el("input", { ...common, autocomplete: "off" }),
      number: () => el("input", { ...common, autocomplete: "off", inputmode: "numeric" }),
      lines: () => el("textarea", { ...common, rows: 4 }),
      choice: () =>
        el(
          "select",
          common,
          options.map(([option, text]) => el("option", { value: option }, text)),
        ),
    }[kind]();
    return el(`label.${kind}`, el("span", label), control);
  }

  const mistake = (fields, result) =>
    fields.some(({ name }) => name === result.field) && el("p.result.failed", { role: "alert" }, result.text);

  function panel(title, action, submit, result, fields) {
    async function onsubmit(event) {
      event.preventDefault();
      const form = event.target;
      await submit();
      draw();
      (form.querySelector("[role=alert]") ?? form.lastChild).scrollIntoView({ block: "nearest" });
    }
    const outcome = el(`p.result.${on(result.failed, "failed")}`, { role: "status" }, !result.field && result.text);
    return el(
      "form.panel",
      { onsubmit, "aria-label": title, "data-key": title },
      el("h3", title),
      fields,
      el("button.main", action),
      outcome,
    );
  }

  function open() {
    dialog.showModal();
    refresh();
  }

  byId("open-setup")?.addEventListener("click", open);
  byId("close-setup").onclick = () => dialog.close();
  return { open, refresh };
}
