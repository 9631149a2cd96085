// The picked records beside each other, field by field.

/** Returns a section with show(records), which hides it when there are none. */
function sideBySide(table, explain) {
  const holder = el("div", { class: "scroll side-by-side", tabindex: 0 });
  const onlyDiffering = el("input", { type: "checkbox", change: () => holder.classList.toggle("only-differing", onlyDiffering.checked) });
  const node = section("Side by side",
    el("div", { class: "toolbar" }, el("label", {}, onlyDiffering, " Only the fields that differ"),
      el("button", { type: "button", class: "plain", click: () => amendAddress({ pick: [] }) }, "Clear")),
    holder);
  const show = (records) => {
    node.hidden = records.length === 0;
    put(holder, records.length > 0 && el("table", {},
      el("thead", {}, el("tr", {}, el("th", { scope: "col" }, "field"), records.map((record) => el("th", { scope: "col" }, longName(record.name))))),
      el("tbody", {}, table.columns.map((column, i) => fieldRow(column, i, records, explain)))));
  };
  return { node, show };
}

function fieldRow(column, i, records, explain) {
  const differs = new Set(records.map((record) => knownText(record, i) ?? record.cells[i][1])).size > 1;
  const numbers = records.map((record) => (isNumeric(column) ? Number(knownText(record, i)) : NaN));
  const best = differs && { higher: Math.max, lower: Math.min }[column.better]?.(...numbers.filter(Number.isFinite));
  const cell = (record, at) => el("td", { class: numbers[at] === best && "best" },
    valueButton(record, column, i, explain, { after: at > 0 && changeFrom(numbers[0], numbers[at]), tabindex: -1 }));
  return el("tr", { class: differs ? "differs" : "alike" }, el("th", { scope: "row" }, withUnit(longName(column.name), column.unit)), records.map(cell));
}

/** Says how far a number is from the first record's. */
function changeFrom(first, n) {
  const percent = ((n - first) / Math.abs(first)) * 100;
  return Number.isFinite(percent) && percent !== 0 && el("span", { class: "hint" }, ` ${percent > 0 ? "+" : ""}${rounded(percent, 3)}%`);
}
