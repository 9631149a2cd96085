// Starts the report. The address's fragment names the open page, so pages can be linked to.

document.addEventListener("DOMContentLoaded", () => {
  const pages = pagesOf(readReport());
  put(document.getElementById("tabs"), pages.map((page) => page.tab));
  const open = () => openPage(pages, pages.find((page) => page.tab.hash === location.hash) ?? pages[0]);
  window.addEventListener("hashchange", open);
  document.addEventListener("keydown", (event) => event.key === "Escape" && closeProvenance());
  document.getElementById("theme").addEventListener("click", switchTheme);
  open();
});

function pagesOf(report) {
  const page = (id, title, total, build) => ({
    build, tab: el("a", { href: `#${id}` }, title, total !== undefined && el("span", { class: "count" }, total.toLocaleString("en"))),
  });
  return [
    ...report.tables.map((table) => page(`table/${table.name}`, table.name, table.records.length, () => tableView(report, table))),
    page("project", "Project", undefined, () => overviewView(report)),
    page("diagnostics", "Diagnostics", report.diagnostics.length, () => diagnosticsView(report)),
  ];
}

/** A page is built when it is first opened, and then keeps its search and order. */
function openPage(pages, page) {
  pages.forEach((other) => other.tab.setAttribute("aria-current", other === page ? "page" : "false"));
  page.node ??= el("div", {}, page.build());
  closeProvenance();
  put(document.getElementById("view"), page.node);
}

function switchTheme() {
  const { style } = document.documentElement;
  const dark = style.colorScheme ? style.colorScheme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
  style.colorScheme = dark ? "light" : "dark";
}
