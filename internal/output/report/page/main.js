// Starts the report, and shows whatever the address says.

document.addEventListener("DOMContentLoaded", () => {
  const pages = pagesOf(readReport());
  put(document.getElementById("tabs"), pages.map((page) => page.tab));
  window.addEventListener("hashchange", () => showAddress(pages));
  document.addEventListener("keydown", (event) => event.key === "Escape" && closeProvenance());
  startTheme();
  showAddress(pages);
});

/** A page's build returns its content, and perhaps show(params), which brings that in line with the address. */
function pagesOf(report) {
  const page = (id, title, total, build) => ({
    id: encodeURI(id), build,
    tab: el("a", { href: `#${encodeURI(id)}` }, title, total !== undefined && el("span", { class: "count" }, total.toLocaleString("en"))),
  });
  return [
    ...report.tables.map((table) => page(`table/${table.name}`, table.name, table.records.length, () => tableView(report, table))),
    page("project", "Project", undefined, () => ({ content: overviewView(report) })),
    page("diagnostics", "Diagnostics", report.diagnostics.length, () => diagnosticsView(report)),
  ];
}

function showAddress(pages) {
  const { page: id, params } = readAddress();
  const page = pages.find((other) => other.id === id) ?? pages[0];
  if (page.id !== id) history.replaceState(null, "", fragmentOf({ page: page.id, params }));
  page.view ??= page.build();
  page.node ??= el("div", {}, page.view.content);
  const main = document.getElementById("view");
  if (!main.contains(page.node)) {
    pages.forEach((other) => other.tab.setAttribute("aria-current", other === page ? "page" : "false"));
    page.tab.scrollIntoView({ block: "nearest", inline: "nearest" });
    hideProvenance();
    put(main, page.node).scrollTop = 0;
    main.focus(); // so that PageDown scrolls it, and Tab starts here
  }
  page.view.show?.(params);
  // The tab leads back to the same search and order, with the panel closed.
  ["record", "field"].forEach((name) => params.delete(name));
  page.tab.href = fragmentOf({ page: page.id, params });
}

/** The pages of diff and history keep the theme under the same key. */
function startTheme() {
  const key = "unity2data-theme";
  const { dataset } = document.documentElement;
  const withStorage = (use) => {
    try {
      use(localStorage);
    } catch {
      // A browser may deny storage to a file. The theme then lasts until a reload.
    }
  };
  withStorage((storage) => (dataset.theme = storage.getItem(key) ?? ""));
  document.getElementById("theme").addEventListener("click", () => {
    const dark = dataset.theme ? dataset.theme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
    dataset.theme = dark ? "light" : "dark";
    withStorage((storage) => storage.setItem(key, dataset.theme));
  });
}
