// The page of one of the recipe's tables.

function tableView(report, table) {
  const ranges = table.columns.map((column, i) => isNumeric(column) && rangeOf(table.records, i));
  const explain = (record, column) => (click) => {
    markChosen(click.currentTarget);
    showProvenance(report, table, record, table.columns[column].name);
  };
  const followers = [comparison(table, ranges, explain), drawings(table)].filter(Boolean);
  const grid = new Grid({
    noun: "record",
    rows: table.records,
    columns: [
      { title: "name", text: (record) => record.name, cell: (record) => el("span", { title: record.source }, record.name) },
      ...table.columns.map((column, i) => ({
        title: column.name, unit: column.unit, doc: column.doc, numeric: isNumeric(column),
        text: (record) => knownText(record, i),
        cell: (record) => valueButton(record, column, i, explain, { range: ranges[i] }),
      })),
      { title: "source", text: (record) => record.source, cell: (record) => el("span", { class: "muted" }, record.source) },
    ],
    keywords: (record) => [record.id, record.cells.some((cell) => cell[1] === "unknown") ? "unknown" : ""].join("\n"),
    onChange: (records) => followers.forEach((follower) => follower.show(records)),
  });
  return [
    el("p", { class: "lead" }, table.doc && [prose(table.doc), " "],
      el("span", { class: "muted" }, "From each ", classList(table.each), ". Choose a value to see where it comes from.")),
    tableAlerts(table),
    grid.node,
    table.records.length === 1 && singleRecord(table, explain),
    followers.map((follower) => follower.node),
    overrideList(table),
    unknownList(table),
    table.gaps.length > 0 && section("Where records may be missing", new Grid({
      noun: "place", rows: table.gaps, columns: plainColumns({ file: "file", reason: "reason" }, { reason: { wrap: true } }),
    }).node),
    noteList("For the porter", table.notes),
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
  return known > 1 && least < most && { least, most, reach: Math.max(-least, most) };
}

function valueButton(record, column, i, explain, { range, unit }) {
  const { text, state } = readCell(record.cells[i]);
  return el("button", { type: "button", class: `value ${state}`, title: text, click: explain(record, i) },
    overridesOf(record, column).length > 0 && el("span", { class: "tag warning", title: "This is the prefab's value, and a scene replaces it" }, "overridden"),
    column.type === "color" && !state && swatch(text),
    el("span", { class: "text" }, state || withUnit(text, unit)),
    range && !state && bar(Math.abs(text) / range.reach, text < 0 ? "negative" : ""));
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
