// The page about the project as a whole.

function overviewView(report) {
  const errors = report.diagnostics.filter((d) => d.severity === "error").length;
  const records = report.tables.reduce((sum, table) => sum + table.records.length, 0);
  const stat = (n, noun) => el("div", { class: "card stat" }, el("strong", {}, n.toLocaleString("en")), n === 1 ? noun : `${noun}s`);
  return [
    el("p", { class: "lead" }, report.files, report.unity && `, last opened in Unity ${report.unity}`, ". ",
      report.recipe && ["The recipe is ", el("code", {}, report.recipe), "."]),
    !report.recipe && el("p", { class: "alert" }, "There is no recipe, so there are no tables yet. ",
      el("code", {}, "unity2data init PROJECT"), " drafts one from the classes below."),
    changeAlerts(report),
    report.tables.map(tableAlerts),
    el("div", { class: "cards stats" }, stat(report.assetCount, "asset"), stat(report.classes.length, "script"),
      report.recipe && stat(records, "record"), stat(errors, "error"), stat(report.diagnostics.length - errors, "warning")),
    noteList("From the recipe's author", report.notes),
    report.assumptions.length > 0 && section("Assumptions", assumptionGrid(report.assumptions).node),
    report.classes.length > 0 && section("Classes in use", classGrid(report.classes).node),
  ];
}

function assumptionGrid(rows) {
  const columns = plainColumns({ name: "name", value: "value", doc: "meaning" }, {
    value: { cell: (row) => [withUnit(row.value, row.unit), " ", (row.given || row.value !== row.default) && assumptionTag(row)] },
    doc: { wrap: true, cell: (row) => prose(row.doc) },
  });
  return new Grid({ noun: "assumption", rows, columns });
}

function classGrid(rows) {
  const most = rows.reduce((n, row) => Math.max(n, row.assets, row.prefabs), 0);
  const files = (member) => ({ numeric: true, cell: (row) => row[member] > 0 && [row[member], bar(row[member] / most)] });
  const columns = plainColumns({ name: "class", assets: "in .asset files", prefabs: "in prefabs", script: "script" }, {
    assets: files("assets"),
    prefabs: files("prefabs"),
    script: { wrap: true, cell: (row) => place(row.script || "no source in the project") },
  });
  return new Grid({ noun: "script", rows, columns });
}
