// The address's fragment holds all that a reader has chosen, as #page?name=value, so that a link or a reload returns there.

function readAddress() {
  const [, page, query] = /^#?([^?]*)\??(.*)$/s.exec(location.hash);
  return { page, params: new URLSearchParams(query) };
}

function fragmentOf({ page, params }) {
  return `#${page}${params.size > 0 ? `?${params}` : ""}`;
}

/** Sets parameters, each to a value, a list or nothing, and shows the result. Back undoes only a change that is a step. */
function amendAddress(changes, { step = false } = {}) {
  const address = readAddress();
  for (const [name, values] of Object.entries(changes)) {
    address.params.delete(name);
    for (const value of [values].flat()) if (value) address.params.append(name, value);
  }
  history[step ? "pushState" : "replaceState"](null, "", fragmentOf(address));
  window.dispatchEvent(new Event("hashchange"));
}
