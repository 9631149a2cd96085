// The page of errors and warnings, grouped by code.

function diagnosticsView({ diagnostics }) {
  if (diagnostics.length === 0) return { content: el("p", { class: "lead" }, "There were no errors and no warnings.") };
  const groups = groupByCode(diagnostics);
  const grid = new Grid({
    noun: "diagnostic",
    rows: groups.flatMap((group) => group.members),
    columns: plainColumns({ code: "code", place: "where", message: "message" }, {
      code: { cell: (d) => el("span", { class: `tag ${d.severity}`, title: d.severity }, d.severity === "error" && "error: ", d.code) },
      place: { wrap: true, cell: (d) => place(d.place) },
      message: { wrap: true },
    }),
    inAddress: true,
    keywords: (d) => d.severity,
  });
  const chip = (code, total, severity) => el("button", {
    type: "button", class: `chip ${severity}`, value: code, click: () => amendAddress({ code, page: "" }),
  }, code || "all", el("span", { class: "count" }, total.toLocaleString("en")));
  const chips = [chip("", diagnostics.length, ""), ...groups.map(({ severity, code, members }) => chip(code, members.length, severity))];
  const show = (params) => {
    const code = params.get("code") ?? "";
    chips.forEach((other) => other.setAttribute("aria-pressed", other.value === code));
    grid.keep = (d) => !code || d.code === code;
    grid.show({ ...Object.fromEntries(params), filter: code });
  };
  return { content: [el("div", { class: "chips", role: "group", "aria-label": "Show one code" }, chips), grid.node], show };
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
