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

/** Returns a bar from zero to a number, on a scale that holds zero and the range. */
function signedBar(n, { least, most }, className = "") {
  const [low, high] = [Math.min(least, 0), Math.max(most, 0)];
  const node = bar(Math.abs(n) / (high - low), className || (n < 0 ? "negative" : ""));
  node.firstChild.style.marginLeft = `${Math.max((Math.min(n, 0) - low) / (high - low), 0) * 100}%`;
  return node;
}

/** Returns a name that wraps between its words, since cutting it would leave a family of names all alike. */
function longName(name) {
  return name.length < 12 ? name : name.split(/(?<=[_/])|(?<=[a-z])(?=[A-Z])/).map((word, i) => [i > 0 && el("wbr", {}), word]);
}

/** Keeps both ends of a long text. */
function clipMiddle(text, kept = 20) {
  const characters = [...text];
  return characters.length <= 2 * kept + 1 ? text : `${characters.slice(0, kept).join("")}…${characters.slice(-kept).join("")}`;
}

/** Shows a long list a page at a time. draw gets the items of the page, and turn the number of one that is asked for. */
class Pager {
  constructor(pageSize, noun, draw, turn = (page) => this.show(this.items, page)) {
    Object.assign(this, { pageSize, noun, draw });
    this.status = el("span", { role: "status" });
    this.previous = el("button", { type: "button", click: () => turn(this.page - 1) }, "Previous");
    this.next = el("button", { type: "button", click: () => turn(this.page + 1) }, "Next");
    this.node = el("div", { class: "pager" }, this.status, this.previous, this.next);
  }

  /** Pages count from 1. */
  show(items, page = 1) {
    const total = items.length;
    Object.assign(this, { items, page: Math.max(Math.min(Math.floor(page) || 1, Math.ceil(total / this.pageSize)), 1) });
    const first = (this.page - 1) * this.pageSize;
    const end = Math.min(first + this.pageSize, total);
    const paged = total > this.pageSize;
    this.status.textContent = (paged ? `${first + 1}–${end} of ` : "") + count(total, this.noun);
    this.previous.hidden = this.next.hidden = !paged;
    this.previous.disabled = first === 0;
    this.next.disabled = end === total;
    this.draw(items.slice(first, end));
  }
}
