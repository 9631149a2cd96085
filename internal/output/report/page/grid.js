// A table that sorts, searches and pages.

const collator = new Intl.Collator("en", { numeric: true });

/**
 * Each column has a title, text(row), which is undefined for a row with no value, and perhaps
 * numeric, unit, doc, wrap and cell(row). onChange gets the rows that match, in order.
 */
class Grid {
  constructor({ noun, columns, rows, keywords = () => "", onChange = () => {} }) {
    Object.assign(this, { columns, keywords, onChange, sorted: rows, words: [], keep: () => true, haystacks: new Map() });
    this.headers = columns.map((column, i) => this.header(column, i));
    this.body = el("tbody", { keydown: (event) => this.move(event) });
    this.pager = new Pager(50, noun, (page) => this.draw(page));
    const search = searchBox(`Search ${noun}s`, (words) => {
      this.words = words;
      this.refresh();
    });
    this.node = el("div", { class: "grid" },
      el("div", { class: "toolbar" }, search, this.pager.node),
      el("div", { class: "scroll" }, el("table", {}, el("thead", {}, el("tr", {}, this.headers)), this.body)));
    this.refresh();
  }

  header(column, i) {
    return el("th", { scope: "col", class: column.numeric ? "number" : false, title: column.doc || false },
      el("button", { type: "button", click: () => this.sortBy(i) }, column.title),
      column.unit && el("span", { class: "unit" }, column.unit));
  }

  /** Rows with no value come last in either direction. */
  sortBy(i) {
    const { numeric, text } = this.columns[i];
    const sign = this.headers[i].getAttribute("aria-sort") === "ascending" ? -1 : 1;
    this.headers.forEach((header) => header.removeAttribute("aria-sort"));
    this.headers[i].setAttribute("aria-sort", sign > 0 ? "ascending" : "descending");
    const keyed = this.sorted.map((row) => ({ row, key: text(row) }));
    const absent = ({ key }) => key === undefined || (numeric && key === "NaN");
    const compare = (a, b) => (numeric ? compareNumbers(a.key, b.key) : collator.compare(a.key, b.key));
    const present = keyed.filter((entry) => !absent(entry)).sort((a, b) => sign * compare(a, b));
    this.sorted = present.concat(keyed.filter(absent)).map(({ row }) => row);
    this.refresh();
  }

  filter(keep) {
    this.keep = keep;
    this.refresh();
  }

  refresh() {
    const matching = this.sorted.filter((row) => this.keep(row) && this.words.every((word) => this.haystack(row).includes(word)));
    this.pager.show(matching);
    this.onChange(matching);
  }

  haystack(row) {
    if (!this.haystacks.has(row)) {
      this.haystacks.set(row, [this.keywords(row), ...this.columns.map((column) => column.text(row))].join("\n").toLowerCase());
    }
    return this.haystacks.get(row);
  }

  draw(rows) {
    const cell = (row, column, i) => el(i === 0 ? "th" : "td",
      { scope: i === 0 && "row", class: (column.numeric && "number") || (column.wrap && "wrap") },
      column.cell ? column.cell(row) : column.text(row));
    put(this.body, rows.map((row) => el("tr", {}, this.columns.map((column, i) => cell(row, column, i)))),
      rows.length === 0 && el("tr", {}, el("td", { colspan: this.columns.length, class: "muted" }, "Nothing to show.")));
    // The cells are one stop for Tab, and the arrow keys move between them.
    this.body.querySelectorAll("button").forEach((button, i) => (button.tabIndex = i === 0 ? 0 : -1));
  }

  move(event) {
    const step = { ArrowLeft: [0, -1], ArrowRight: [0, 1], ArrowUp: [-1, 0], ArrowDown: [1, 0] }[event.key];
    const cell = event.target.closest("td");
    if (!step || !cell) return;
    const next = this.body.rows[cell.parentNode.sectionRowIndex + step[0]]?.cells[cell.cellIndex + step[1]]?.querySelector("button");
    if (!next) return;
    event.preventDefault();
    this.body.querySelector("[tabindex='0']").tabIndex = -1;
    next.tabIndex = 0;
    next.focus();
  }
}

/** Tells apart even 64-bit integers that are the same as doubles. */
function compareNumbers(a, b) {
  const difference = Number(a) - Number(b);
  if (difference || a === b || !/^-?\d+$/.test(a) || !/^-?\d+$/.test(b)) return difference || 0;
  return Number(BigInt(a) - BigInt(b));
}

/** Returns a grid's columns for rows whose members are all text. */
function plainColumns(titles, options = {}) {
  return Object.entries(titles).map(([member, title]) => ({ title, text: (row) => row[member], ...options[member] }));
}
