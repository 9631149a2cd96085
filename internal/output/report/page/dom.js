// Building blocks. Text only ever enters the page as text nodes.

/** Returns an element. An attribute that is a function listens for the event of that name. */
function el(tag, attributes, ...children) {
  return fill(document.createElement(tag), attributes, children);
}

function svg(tag, attributes, ...children) {
  return fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

function fill(node, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") node.addEventListener(name, value);
    else if (value !== false && value !== undefined) node.setAttribute(name, value === true ? "" : value);
  }
  return put(node, children);
}

/** Replaces a node's children, leaving out the empty ones so that callers can write `test && child`. */
function put(node, ...children) {
  node.replaceChildren();
  for (const child of children.flat(Infinity)) {
    if (child) node.append(child);
  }
  return node;
}

function section(title, ...children) {
  return el("section", {}, el("h2", {}, title), children);
}

function count(n, noun) {
  return `${n.toLocaleString("en")} ${noun}${n === 1 ? "" : "s"}`;
}

/** Returns a recipe's doc or note with its `code spans` marked. */
function prose(text) {
  const parts = text.split("`");
  return parts.length % 2 === 0 ? text : parts.map((part, i) => (i % 2 ? el("code", {}, part) : part));
}

/** Returns a file's path, or a place in it, that wraps at its slashes. */
function place(text) {
  return el("span", { class: "place" }, text.split(/(?<=\/)/).map((part) => [part, el("wbr", {})]));
}

function noteList(title, notes) {
  return notes?.length > 0 && section(title, el("ul", { class: "notes" }, notes.map((note) => el("li", {}, prose(note)))));
}

/** Returns a bar that fills a share of its track, from 0 to 1. */
function bar(share, className = "") {
  const filled = el("span", { class: className });
  filled.style.width = `${Math.min(share, 1) * 100 || 0}%`;
  return el("span", { class: "bar", "aria-hidden": "true" }, filled);
}

function searchBox(label, onSearch) {
  const input = (event) => onSearch(event.target.value.toLowerCase().split(/\s+/).filter(Boolean));
  return el("input", { type: "search", placeholder: label, "aria-label": label, input });
}

/** Shows a long list a page at a time. draw gets the items of the page. */
class Pager {
  constructor(pageSize, noun, draw) {
    Object.assign(this, { pageSize, noun, draw });
    this.status = el("span", { role: "status" });
    this.previous = el("button", { type: "button", click: () => this.turn(this.first - pageSize) }, "Previous");
    this.next = el("button", { type: "button", click: () => this.turn(this.first + pageSize) }, "Next");
    this.node = el("div", { class: "pager" }, this.status, this.previous, this.next);
  }

  show(items) {
    this.items = items;
    this.turn(0);
  }

  turn(first) {
    const total = this.items.length;
    const end = Math.min(first + this.pageSize, total);
    const paged = total > this.pageSize;
    this.first = first;
    this.status.textContent = (paged ? `${first + 1}–${end} of ` : "") + count(total, this.noun);
    this.previous.hidden = this.next.hidden = !paged;
    this.previous.disabled = first === 0;
    this.next.disabled = end === total;
    this.draw(this.items.slice(first, end));
  }
}
