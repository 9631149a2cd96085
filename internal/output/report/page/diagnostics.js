// The page of errors and warnings, grouped by code.

function diagnosticsView({ diagnostics }) {
  if (diagnostics.length === 0) return el("p", { class: "lead" }, "There were no errors and no warnings.");
  const groups = groupByCode(diagnostics);
  const grid = new Grid({
    noun: "diagnostic",
    rows: groups.flatMap((group) => group.members),
    columns: plainColumns({ code: "code", place: "where", message: "message" }, {
      code: { cell: (d) => el("span", { class: `tag ${d.severity}`, title: d.severity }, d.severity === "error" && "error: ", d.code) },
      place: { wrap: true, cell: (d) => place(d.place) },
      message: { wrap: true },
    }),
    keywords: (d) => d.severity,
  });
  const chip = (label, total, severity, keep) => el("button", {
    type: "button", class: `chip ${severity}`, "aria-pressed": `${!severity}`,
    click: (event) => {
      chips.forEach((other) => other.setAttribute("aria-pressed", other === event.currentTarget));
      grid.filter(keep);
    },
  }, label, el("span", { class: "count" }, total.toLocaleString("en")));
  const chips = [
    chip("all", diagnostics.length, "", () => true),
    ...groups.map(({ severity, code, members }) => chip(code, members.length, severity, (d) => d.code === code && d.severity === severity)),
  ];
  return [el("div", { class: "chips", role: "group", "aria-label": "Show one code" }, chips), grid.node];
}

/** Errors come first, and then the largest groups. */
function groupByCode(diagnostics) {
  const groups = new Map();
  for (const d of diagnostics) {
    const key = `${d.severity} ${d.code}`;
    if (!groups.has(key)) groups.set(key, { severity: d.severity, code: d.code, members: [] });
    groups.get(key).members.push(d);
  }
  return [...groups.values()].sort((a, b) => a.severity.localeCompare(b.severity) || b.members.length - a.members.length);
}
