// Reads the embedded data, and names the positions that data.go writes.

function readReport() {
  const { pool, ...report } = JSON.parse(document.getElementById("data").textContent);
  // A list refers only to earlier entries, so one pass resolves them all.
  for (const entry of pool) {
    if (Array.isArray(entry)) entry.forEach((at, i) => (entry[i] = pool[at]));
  }
  return {
    ...report,
    assumptions: report.assumptions ?? [],
    tables: (report.tables ?? []).map((table) => ({
      ...table,
      gaps: pool[table.gaps].map(([file, reason]) => ({ file, reason })),
      records: pool[table.records].map(readRecord),
    })),
    classes: pool[report.classes].map(([name, assets, prefabs, script]) => ({ name, assets, prefabs, script })),
    diagnostics: pool[report.diagnostics].map(([severity, code, file, line, message]) => ({
      severity, code, message, place: position(file, line),
    })),
  };
}

function position(file, line) {
  return Number(line) > 0 ? `${file}:${line}` : file;
}

/** Leaves a record's cells and bodies packed, since few of them are ever shown. */
function readRecord([name, id, source, cells, variables, overrides, bodies]) {
  return {
    name, id, source, cells, bodies,
    variables: variables.map(([name, formula, line, cell]) => ({ name, formula, line, cell })),
    overrides: overrides.map(([place, node, text, input, fields]) => ({ place, node, text, fields, input: readInput(input, source) })),
  };
}

/** state is "" for a value, "none", or "unknown", in which case text is the reason. */
function readCell([text, state, filled, uses, inputs, moreInputs, basis, code]) {
  return { text, state, filled, uses, inputs, basis, code, moreInputs: Number(moreInputs) };
}

function readInput([field, text, owner, file, line, via], source) {
  return { field, text, owner, via, place: position(file || source, line) };
}

function readBody([file, colliders], source) {
  return {
    file: file || source,
    colliders: colliders.map(([label, caption, outline, radius, points]) => ({
      label, caption, outline, radius: Number(radius), points: points.map((point) => point.split(" ").map(Number)),
    })),
  };
}

/** Returns a cell's text, or undefined if it is none or unknown. */
function knownText(record, column) {
  const [text, state] = record.cells[column];
  return state ? undefined : text;
}

/** Returns a cell as a reader sees it, with its fractions rounded. The panel has them exactly. */
function shownText(record, column, i) {
  const [text, state] = record.cells[i];
  return state || (/^(float|vec[23]|quat|color)(\[\])*$/.test(column.type) ? roundedIn(text) : text);
}

function roundedIn(text) {
  return text.replace(/-?\d+\.\d+(e[-+]?\d+)?/g, (digits) => rounded(Number(digits)));
}

/** Keeps so many digits, and all those before the point. */
function rounded(n, digits = 4) {
  const size = Math.abs(n);
  return `${size >= 10 ** digits && size < 1e15 ? Math.round(n) : Number(n.toPrecision(digits))}`;
}

/** Returns the least of 1, 2, 5, 10, 20 and so on, or of their tenths, that is no less than a size. */
function roundStep(least) {
  return [1, 2, 5, 10].map((n) => n * 10 ** Math.floor(Math.log10(least))).find((n) => n >= least);
}

/** Returns a file's name without its folder and extension. */
function stemOf(path) {
  return path.split("/").pop().replace(/\.[^.]*$/, "");
}

/** Returns the numbers of a vector or colour. */
function componentsOf(text) {
  return text.slice(1, -1).split(", ").map(Number);
}

function isNumeric(column) {
  return column.type === "int" || column.type === "float";
}

function overridesOf(record, column) {
  return record.overrides.filter((override) => override.fields.includes(column.name));
}

function withUnit(text, unit) {
  return [text, unit && el("span", { class: "unit" }, ` ${unit}`)];
}
