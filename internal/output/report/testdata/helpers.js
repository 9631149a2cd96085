// Short names for the expressions of browser_test.go, and a record of the page's errors.
const errors = [];
window.addEventListener("error", (event) => errors.push(event.message));
document.addEventListener("securitypolicyviolation", (event) => errors.push(event.violatedDirective));

const all = (selector, root = document) => [...root.querySelectorAll(selector)];
const one = (selector) => document.querySelector(selector);
const labelled = (selector, text) => all(selector).find((node) => node.textContent.startsWith(text));
const texts = (selector, root) => all(selector, root).map((node) => node.textContent);
const names = () => texts("tbody th", one(".grid"));
const heading = (title) => labelled("thead button", title);
const cellAt = (row, title) => one("tbody").rows[row].cells[heading(title).parentNode.cellIndex].firstChild;
const lacking = (selector, ...parts) => parts.filter((part) => !texts(selector).join("\n").includes(part));

/** Returns the texts that reach past the screen's edge, or are cut short. */
const clipped = (selector) => all(selector)
  .filter((node) => node.getBoundingClientRect().right > innerWidth || node.scrollWidth > node.clientWidth + 1).map((node) => node.textContent);

function search(text) {
  one("[type=search]").value = text;
  one("[type=search]").dispatchEvent(new Event("input"));
  return names();
}
