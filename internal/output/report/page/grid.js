// A table that sorts, searches and pages.

const collator = new Intl.Collator("en", { numeric: true });

/**
 * Each column has a title, text(row), which is undefined for a row with no value, and perhaps
 * numeric, unit, doc, wrap, cell(row), and shown(row) if a reader sees other text than text(row).
 * onChange gets the rows that match, in order. A grid that is inAddress keeps its state there.
 */
class Grid {
  constructor({ noun, columns, rows, keywords = () => "", onChange = () => {}, onDraw = () => {}, inAddress = false }) {
    Object.assign(this, { columns, rows, keywords, onChange, onDraw, keep: () => true, haystacks: new Map(), state: {} });
    this.choose = inAddress ? amendAddress : (changes) => this.show({ ...this.state, ...changes });
    this.headers = columns.map((column, i) => this.header(column, i));
    this.body = el("tbody", {});
    this.table = el("table", { keydown: (event) => this.move(event), focusin: (event) => this.makeStop(event.target) },
      el("thead", {}, el("tr", {}, this.headers)), this.body);
    this.scroller = el("div", { class: "scroll", tabindex: -1 }, this.table);
    this.pager = new Pager(50, noun, (page) => this.draw(page), (page) => this.choose({ page: page > 1 && `${page}` }));
    const label = `Search ${noun}s`;
    this.search = el("input", { type: "search", placeholder: label, "aria-label": label, input: () => this.choose({ q: this.search.value, page: "" }) });
    this.node = el("div", { class: columns.some((column) => column.wrap) ? "grid wordy" : "grid" },
      el("div", { class: "toolbar" }, this.search, this.pager.node), this.scroller);
    if (!inAddress) this.show({});
  }

  /** A title that an earlier column has too is told apart by its position. */
  keyOf(i) {
    const { title } = this.columns[i];
    return this.columns.findIndex((column) => column.title === title) === i ? title : `${title}.${i}`;
  }

  header(column, i) {
    const click = () => this.choose({ sort: (this.state.sort === this.keyOf(i) ? "-" : "") + this.keyOf(i), page: "" });
    return el("th", { scope: "col", class: column.numeric ? "number" : false, title: column.doc || false },
      el("button", { type: "button", click }, column.title), column.unit && el("span", { class: "unit" }, column.unit));
  }

  /** Redoes only what differs. filter names the present test in keep, if there is one. */
  show({ q, sort, page, filter }) {
    const [before, state] = [this.state, { q: q || "", sort: sort || "", page: page || "", filter: filter || "" }];
    this.state = state;
    if (state.sort !== before.sort) this.sorted = this.sortedBy(state.sort);
    const rowsChanged = ["q", "sort", "filter"].some((name) => state[name] !== before[name]);
    if (rowsChanged) {
      if (this.search.value !== state.q) this.search.value = state.q;
      const tests = state.q.toLowerCase().split(/\s+/).filter(Boolean).map(searchTest);
      this.matching = this.sorted.filter((row) => this.keep(row) && tests.every((test) => test(this.haystack(row))));
      this.onChange(this.matching);
    }
    if (rowsChanged || state.page !== before.page) this.pager.show(this.matching, Number(state.page));
  }

  /** Rows with no value come last in either direction. */
  sortedBy(sort) {
    const sign = sort.startsWith("-") ? -1 : 1;
    const i = this.columns.findIndex((_, at) => this.keyOf(at) === sort.replace(/^-/, ""));
    this.headers.forEach((header) => header.removeAttribute("aria-sort"));
    if (i < 0) return this.rows;
    this.headers[i].setAttribute("aria-sort", sign > 0 ? "ascending" : "descending");
    const { numeric, text } = this.columns[i];
    const keyed = this.rows.map((row) => ({ row, key: text(row) }));
    const absent = ({ key }) => key === undefined || (numeric && key === "NaN");
    const compare = (a, b) => (numeric ? compareNumbers(a.key, b.key) : collator.compare(a.key, b.key));
    const present = keyed.filter((entry) => !absent(entry)).sort((a, b) => sign * compare(a, b));
    return present.concat(keyed.filter(absent)).map(({ row }) => row);
  }

  haystack(row) {
    if (!this.haystacks.has(row)) {
      this.haystacks.set(row, [this.keywords(row), ...this.columns.map((column) => (column.shown ?? column.text)(row))].join("\n").toLowerCase());
    }
    return this.haystacks.get(row);
  }

  draw(rows) {
    const cell = (row, column, i) => el(i === 0 ? "th" : "td",
      { scope: i === 0 && "row", class: (column.numeric && "number") || (column.wrap && "wrap"), "data-title": column.title },
      column.cell ? column.cell(row) : column.text(row));
    put(this.body, rows.map((row) => el("tr", {}, this.columns.map((column, i) => cell(row, column, i)))),
      rows.length === 0 && el("tr", {}, el("td", { colspan: this.columns.length, class: "muted" }, "Nothing to show.")));
    this.scroller.scrollTop = 0;
    this.table.querySelectorAll("button, input").forEach((control) => (control.tabIndex = -1));
    this.makeStop(this.table.contains(document.activeElement) ? document.activeElement : this.body.querySelector("button") ?? this.headers[0].firstChild);
    this.onDraw();
  }

  /** The whole table is one stop for Tab, and the arrow keys move within it. */
  makeStop(control) {
    this.table.querySelector("[tabindex='0']")?.setAttribute("tabindex", -1);
    control.tabIndex = 0;
  }

  move(event) {
    const step = { ArrowLeft: [0, -1], ArrowRight: [0, 1], ArrowUp: [-1, 0], ArrowDown: [1, 0] }[event.key];
    const cell = event.target.closest("td, th");
    if (!step || !cell || event.altKey) return;
    const next = this.table.rows[cell.parentNode.rowIndex + step[0]]?.cells[cell.cellIndex + step[1]]?.querySelector("button, input");
    if (!next) return;
    event.preventDefault();
    next.focus();
  }
}

/** A word matches anywhere, but a number only a whole number: 60 finds neither 160 nor 0.604. */
function searchTest(word) {
  if (!/^-?\d+(\.\d+)?$/.test(word)) return (text) => text.includes(word);
  const whole = new RegExp(`(?<!\\d|\\d\\.)${word.replace(".", "\\.")}(?!\\.?\\d)`);
  return (text) => whole.test(text);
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
