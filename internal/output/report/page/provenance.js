// The side panel that says where one value comes from.

/** Returns the attributes of a control that opens the panel. Opening it is one step for Back, however many values follow. */
function provenanceOpener(record, field) {
  const click = ({ currentTarget }) => {
    markChosen(currentTarget);
    amendAddress({ record: record.id, field }, { step: !readAddress().params.has("record") });
  };
  return { click, "data-value": `${field} ${record.id}` };
}

/** Opens the panel on a record's field, `let` value or `for` item, or hides it if there is no such thing. */
function showProvenance(report, table, record, name) {
  const panel = document.getElementById("provenance");
  const subject = record && lookUp(table, record, name);
  if (!subject) return hideProvenance();
  const shown = `${name} ${record.id}`;
  if (!document.querySelector(".chosen")) markChosen([...document.querySelectorAll("[data-value]")].find((node) => node.dataset.value === shown));
  if (!panel.hidden && panel.dataset.shown === shown) return;
  panel.dataset.shown = shown;
  const cell = readCell(subject.cell);
  const use = (used) => useItem(report, lookUp(table, record, used), used, () => amendAddress({ field: used }));
  put(panel,
    el("button", { type: "button", class: "close", click: closeProvenance }, "Close"),
    el("p", { class: "muted" }, record.name),
    el("h2", {}, name),
    el("p", { class: `result ${cell.state}` }, cell.state || withUnit(cell.text, subject.unit)),
    cell.state === "unknown" && el("p", { class: "alert warning" }, cell.text),
    subject.doc && el("p", {}, prose(subject.doc)),
    overridesOf(record, subject).map((o) => el("p", { class: "alert warning" },
      "A scene sets ", el("code", {}, o.input.field), " of ", o.node, " to ", el("strong", {}, o.text), `; the prefab has ${o.input.text}.`,
      place(o.place))),
    panelPart(subject.formula ? "Formula" : "Declared unresolved",
      subject.formula && el("pre", {}, subject.formula, cell.filled && cell.filled !== subject.formula && el("span", { class: "filled" }, `\n= ${cell.filled}`)),
      place(position(report.recipe, subject.line))),
    cell.uses.length > 0 && panelPart("Uses", el("ul", {}, cell.uses.map(use))),
    cell.code.length > 0 && panelPart("Through the game's C#", el("ul", {}, cell.code.map(codeItem))),
    inputsPart(cell, record, table),
    panelPart("Record", place(record.source), place(record.id)));
  panel.hidden = false;
  panel.scrollTop = 0;
  panel.focus({ preventScroll: true });
}

function panelPart(title, ...children) {
  return [el("h3", {}, title), children];
}

function closeProvenance() {
  if (readAddress().params.has("record")) amendAddress({ record: "", field: "" });
}

function hideProvenance() {
  const panel = document.getElementById("provenance");
  if (panel.hidden) return;
  panel.hidden = true;
  markChosen(null)?.focus({ preventScroll: true });
}

/** Moves the mark to the button that opens the panel, and returns the one that had it. */
function markChosen(button) {
  const previous = document.querySelector(".chosen");
  previous?.classList.remove("chosen");
  button?.classList.add("chosen");
  return previous;
}

/** Returns a field or variable with its cell, or undefined for an assumption. */
function lookUp(table, record, name) {
  const i = table.columns.findIndex((column) => column.name === name);
  return i < 0 ? record.variables.find((variable) => variable.name === name) : { ...table.columns[i], cell: record.cells[i] };
}

function useItem(report, subject, name, open) {
  if (subject) {
    const { text, state } = readCell(subject.cell);
    return el("li", {}, el("button", { type: "button", class: "link", click: open }, name), " = ", state || withUnit(text, subject.unit));
  }
  const assumed = report.assumptions.find((assumption) => assumption.name === name);
  return el("li", {}, el("code", {}, name), assumed && [" = ", withUnit(assumed.value, assumed.unit), " ", assumptionTag(assumed)]);
}

function codeItem([text, member, where]) {
  return el("li", {}, el("code", {}, text), " ", el("span", { class: "hint" }, `in ${member}`), place(where));
}

function assumptionTag({ value, default: stated, given }) {
  if (given) return el("span", { class: "tag" }, "given");
  return value === stated ? el("span", { class: "tag" }, "assumed") : el("span", { class: "tag warning" }, `--set, in place of ${stated}`);
}

function inputsPart(cell, record, table) {
  if (cell.basis) {
    const basis = cell.basis[0].toUpperCase() + cell.basis.slice(1);
    return !cell.state && panelPart("Evidence", el("p", {}, `${basis}: no stored value was read.`));
  }
  const item = (input) => el("li", {},
    el("code", {}, input.field), " = ", el("strong", {}, input.text), " ", input.owner && el("span", { class: "hint" }, `in ${input.owner}`), " ",
    input.via && el("span", { class: "tag" }, input.via), place(input.place));
  return panelPart("Read from the project",
    el("ul", {}, cell.inputs.map((input) => item(readInput(input, record.source)))),
    cell.moreInputs > 0 && el("p", { class: "muted" }, `provenance/${table.name}.json has ${cell.moreInputs} more.`));
}
