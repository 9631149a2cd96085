// The page of one of the recipe's tables.

function tableView(report, table) {
  const ranges = table.columns.map((column, i) => isNumeric(column) && rangeOf(table.records, i));
  const byID = new Map(table.records.map((record) => [record.id, record]));
  const explain = (record, i) => provenanceOpener(record, table.columns[i].name);
  const [picks, bars, against] = [sideBySide(table, explain), comparison(table, ranges, explain), scatter(table, ranges, explain)];
  const followers = [spreads(table, ranges, explain), against, drawings(table)].filter(Boolean);
  let [picked, compared] = [[], []];
  const grid = new Grid({
    noun: "record", rows: table.records, columns: recordColumns(table, ranges, explain), inAddress: true,
    onChange: (records) => followers.forEach((follower) => follower.show(records)),
    onDraw: () => tickBoxes(),
  });
  const tickBoxes = () => grid.body.querySelectorAll("input").forEach((box) => (box.checked = picked.includes(byID.get(box.value))));
  const show = (params) => {
    const before = picked;
    picked = [...new Set(params.getAll("pick"))].map((id) => byID.get(id)).filter(Boolean);
    grid.show(Object.fromEntries(params));
    if (picked.length === 0 || !sameItems(picked, before)) picks.show(picked);
    tickBoxes();
    const wanted = picked.length > 0 ? picked : grid.matching;
    if (bars && !sameItems(wanted, compared)) bars.show((compared = wanted));
    if (against) against.choose(params);
    showProvenance(report, table, byID.get(params.get("record")), params.get("field"));
  };
  const content = [
    el("p", { class: "lead" }, table.doc && [prose(table.doc), " "],
      el("span", { class: "muted" }, "From each ", classList(table.each), ". Choose a value to see where it comes from",
        table.records.length > 1 && ", and tick rows to compare them", ".")),
    changeAlerts(report),
    tableAlerts(table),
    grid.node,
    table.records.length === 1 && singleRecord(table, explain),
    [picks, bars, ...followers].map((part) => part?.node),
    overrideList(table),
    unknownList(table),
    table.gaps.length > 0 && section("Where records may be missing", new Grid({
      noun: "place", rows: table.gaps, columns: plainColumns({ file: "file", reason: "reason" }, { reason: { wrap: true } }),
    }).node),
    noteList("For the porter", table.notes),
  ];
  return { content, show };
}

function sameItems(a, b) {
  return a.length === b.length && a.every((item, i) => item === b[i]);
}

function recordColumns(table, ranges, explain) {
  const toggle = ({ target: { value, checked } }) => {
    const others = readAddress().params.getAll("pick").filter((id) => id !== value);
    amendAddress({ pick: checked ? [...others, value] : others });
  };
  const name = (record) => el("label", { title: record.source },
    table.records.length > 1 && el("input", { type: "checkbox", value: record.id, change: toggle }), el("span", {}, longName(record.name)));
  return [
    { title: "name", text: (record) => record.name, cell: name },
    ...table.columns.map((column, i) => ({
      title: column.name, unit: column.unit, doc: column.doc, numeric: isNumeric(column),
      text: (record) => knownText(record, i),
      shown: (record) => shownText(record, column, i),
      cell: (record) => valueButton(record, column, i, explain, { range: ranges[i] }),
    })),
    { title: "source", text: (record) => record.source, cell: (record) => el("span", { class: "muted" }, record.source) },
  ];
}

function classList(names) {
  return names.map((name, i) => [i > 0 && (i === names.length - 1 ? " and " : ", "), el("code", {}, name)]);
}

/** Returns a column's finite extremes, or false if there is nothing to compare. */
function rangeOf(records, column) {
  let [least, most, known] = [Infinity, -Infinity, 0];
  for (const record of records) {
    const n = Number(knownText(record, column));
    if (Number.isFinite(n)) [least, most, known] = [Math.min(least, n), Math.max(most, n), known + 1];
  }
  return known > 1 && least < most && { least, most };
}

function valueButton(record, column, i, explain, { range, unit, after, tabindex }) {
  const { text, state } = readCell(record.cells[i]);
  return el("button", { type: "button", class: `value ${state}`, title: text, tabindex, ...explain(record, i) },
    overridesOf(record, column).length > 0 && el("span", { class: "tag warning", title: "This is the prefab's value, and a scene replaces it" }, "overridden"),
    column.type === "color" && !state && swatch(text),
    el("span", { class: "text" }, withUnit(clipMiddle(shownText(record, column, i)), !state && unit), after),
    range && !state && signedBar(Number(text), range));
}

function swatch(color) {
  const node = el("span", { class: "swatch", "aria-hidden": "true" });
  const [r, g, b, a] = componentsOf(color);
  node.style.background = `rgb(${r * 255} ${g * 255} ${b * 255} / ${a})`;
  return node;
}

/** One wide row is hard to read, so a lone record is also laid out field by field. */
function singleRecord(table, explain) {
  const [record] = table.records;
  const field = (column, i) => el("div", { title: column.doc || false },
    el("dt", {}, column.name), el("dd", {}, valueButton(record, column, i, explain, { unit: column.unit })));
  return section(record.name, el("dl", { class: "fields" }, table.columns.map(field)));
}

function changeAlerts({ changes }) {
  return changes?.map((change) => el("p", { class: "alert warning" }, `This is not the project's own data: it was made ${change}.`));
}

function tableAlerts(table) {
  const overridden = table.records.filter((record) => record.overrides.length > 0).length;
  return [
    table.invalid && el("p", { class: "alert error" }, `The table ${table.name} breaks its own schema, so its data was not written. See the diagnostics.`),
    overridden > 0 && el("p", { class: "alert warning" },
      `Scenes override ${count(overridden, "record")} of the table ${table.name}. The values marked overridden are the prefabs', which the game may never use.`),
    table.gaps.length > 0 && el("p", { class: "alert warning" },
      `The table ${table.name} may lack records: ${count(table.gaps.length, "place")} could not be searched.`),
  ].filter(Boolean);
}

function overrideList(table) {
  const rows = table.records.flatMap((record) => record.overrides.map((o) => ({
    record: record.name, field: o.input.field, prefab: o.input.text, scene: o.text, affects: o.fields.join(", "), node: o.node, place: o.place,
  })));
  const columns = plainColumns(
    { record: "record", field: "stored field", prefab: "in the prefab", scene: "in the scene", affects: "affects", node: "instance", place: "set at" },
    { scene: { cell: (row) => el("strong", {}, row.scene) } });
  return rows.length > 0 && section("Overridden in scenes", new Grid({ noun: "override", rows, columns }).node);
}

function unknownList(table) {
  const rows = table.columns.flatMap((column, i) => {
    const names = new Map();
    for (const record of table.records) {
      const [reason, state] = record.cells[i];
      if (state !== "unknown") continue;
      if (!names.has(reason)) names.set(reason, []);
      names.get(reason).push(record.name);
    }
    return [...names].map(([reason, list]) => ({
      field: column.name, reason, records: list.length > 3 ? count(list.length, "record") : list.join(", "),
    }));
  });
  const columns = plainColumns({ field: "field", records: "in", reason: "why" }, { reason: { wrap: true } });
  return rows.length > 0 && section("Unknown values", new Grid({ noun: "reason", rows, columns }).node);
}
