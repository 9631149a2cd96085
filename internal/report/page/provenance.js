// The side panel that says where one value comes from.

/** What had the focus before the panel took it. */
let provenanceOpener = null;

/** Opens the panel on a record's field, `let` value or `for` item. */
function showProvenance(report, table, record, name) {
  const panel = document.getElementById("provenance");
  const subject = lookUp(table, record, name);
  const cell = readCell(subject.cell);
  const use = (used) => useItem(report, lookUp(table, record, used), used, () => showProvenance(report, table, record, used));
  const part = (title, ...children) => [el("h3", {}, title), children];
  if (!panel.contains(document.activeElement)) provenanceOpener = document.activeElement;
  put(panel,
    el("button", { type: "button", class: "close", click: closeProvenance }, "Close"),
    el("p", { class: "muted" }, record.name),
    el("h2", {}, name),
    el("p", { class: `result ${cell.state}` }, cell.state || withUnit(cell.text, subject.unit)),
    cell.state === "unknown" && el("p", { class: "alert warning" }, cell.text),
    subject.doc && el("p", {}, prose(subject.doc)),
    overridesOf(record, subject).map((o) => el("p", { class: "alert warning" },
      "A scene sets ", el("code", {}, o.input.field), " of ", o.node, " to ", el("strong", {}, o.text), `; the prefab has ${o.input.text}.`,
      el("span", { class: "place" }, o.place))),
    part(subject.formula ? "Formula" : "Declared unresolved",
      subject.formula && el("pre", {}, subject.formula, cell.filled && cell.filled !== subject.formula && el("span", { class: "filled" }, `\n= ${cell.filled}`)),
      el("span", { class: "place" }, position(report.recipe, subject.line))),
    cell.uses.length > 0 && part("Uses", el("ul", {}, cell.uses.map(use))),
    inputsPart(cell, record, table, part),
    part("Record", el("span", { class: "place" }, record.source), el("span", { class: "place" }, record.id)));
  panel.hidden = false;
  panel.focus({ preventScroll: true });
}

function closeProvenance() {
  const panel = document.getElementById("provenance");
  if (panel.hidden) return;
  panel.hidden = true;
  provenanceOpener?.focus({ preventScroll: true });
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

function assumptionTag({ value, default: stated }) {
  return value === stated ? el("span", { class: "tag" }, "assumed") : el("span", { class: "tag warning" }, `--set, in place of ${stated}`);
}

function inputsPart(cell, record, table, part) {
  if (cell.inputs.length === 0) return !cell.state && part("Evidence", el("p", {}, "Stated by the recipe: no stored value was read."));
  const item = ({ field, text, owner, via, place }) => el("li", {},
    el("code", {}, field), " = ", el("strong", {}, text), " ", via && el("span", { class: "tag" }, via),
    el("span", { class: "place" }, owner && `${owner} · `, place));
  return part("Read from the project",
    el("ul", {}, cell.inputs.map((input) => item(readInput(input, record.source)))),
    cell.moreInputs > 0 && el("p", { class: "muted" }, `provenance/${table.name}.json has ${cell.moreInputs} more.`));
}
