// Uses the report as a reader would, through its controls alone, and leaves the verdict on the body.

const failures = [];
const all = (selector, root = document) => [...root.querySelectorAll(selector)];
const one = (selector) => document.querySelector(selector);
const labelled = (selector, text) => all(selector).find((node) => node.textContent.startsWith(text));
const firstColumn = () => all("tbody th", one(".grid")).map((cell) => cell.textContent);
const press = (key) => document.activeElement.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
const sortBy = (title) => labelled("thead button", title).click();

function want(what, got, wanted) {
  if (JSON.stringify(got) !== JSON.stringify(wanted)) failures.push(`${what}: got ${JSON.stringify(got)}, want ${JSON.stringify(wanted)}`);
}

function wantText(selector, ...parts) {
  const text = all(selector).map((node) => node.textContent).join("\n");
  for (const part of parts) want(`${selector} has ${part}`, text.includes(part), true);
}

function search(text) {
  one("input").value = text;
  one("input").dispatchEvent(new Event("input"));
}

/** The browser's own hashchange would come after the page is dumped. */
function visit(tab) {
  history.replaceState(null, "", labelled("nav a", tab).hash);
  window.dispatchEvent(new HashChangeEvent("hashchange"));
}

function choose(row, field) {
  const column = labelled("thead button", field).parentNode.cellIndex;
  const button = one("tbody").rows[row].cells[column].firstChild;
  button.focus();
  button.click();
  return button;
}

const scenarios = {
  armory() {
    want("the style applies", getComputedStyle(one("header")).display, "flex");
    sortBy("dps");
    want("numbers ascend", firstColumn(), ["Carbine_alternate", "Carbine_primary", "Rifle_alternate", "Marksman_primary", "Rifle_primary"]);
    sortBy("trace_range");
    sortBy("trace_range");
    want("none stays last", firstColumn().slice(0, 3), ["Marksman_primary", "Rifle_primary", "Carbine_primary"]);
    want("aria-sort", all("[aria-sort]").map((header) => header.getAttribute("aria-sort")), ["descending"]);

    const bars = all(".bar span", labelled(".chart", "damage"));
    want("bars", bars.map((filled) => filled.style.width), ["75%", "40%", "20%", "50%", "100%"]);
    want("the best bar", bars.findIndex((filled) => filled.className === "best"), 4);

    search("RIFLE hitscan");
    want("search", firstColumn(), ["Rifle_primary"]);
    want("drawings follow the search", all("figure h3").map((title) => title.firstChild.data), ["Rifle_primary"]);

    const dps = choose(0, "dps");
    wantText("aside", "damage * fire_rate", "= 24 * 8", "Assets/Weapons/Rifle.prefab:");
    labelled("aside .link", "damage").click();
    wantText("aside", "mode.damage * ammo.damageScale", "Assets/Ammo/Ball.asset:");
    press("Escape");
    want("Escape closes the panel and gives the focus back", [one("aside").hidden, document.activeElement === dps], [true, true]);
    press("ArrowLeft");
    want("the arrow keys move between cells", document.activeElement.textContent, "8");

    const before = getComputedStyle(document.body).backgroundColor;
    one("#theme").click();
    want("the theme changes", getComputedStyle(document.body).backgroundColor === before, false);
  },

  soldier() {
    choose(0, "damage");
    wantText("aside", "(10 + 0 + 0) * 1", "Soldier_Gun.prefab:79", "bonus_damage = 0 assumed");
    choose(0, "delivery");
    wantText("aside", "Stated by the recipe");
    choose(0, "weapon_id");
    wantText("aside", "no stable id is serialized");

    const [muzzle] = all("figure .shape line");
    const [dx, dy] = [["x2", "x1"], ["y1", "y2"]].map(([to, from]) => muzzle.getAttribute(to) - muzzle.getAttribute(from));
    want("the muzzle is drawn to scale, with y up", [dx > 0, (dy / dx).toFixed(4)], [true, (0.034 / 0.684).toFixed(4)]);
    wantText("figure", "colliders of Soldier_Bullet.prefab", "radius 0.195; a trigger", "x (px)");

    visit("projectiles");
    const [stored, inPlay] = all("polygon", one("figure")).map((circle) => circle.getBBox().width);
    want("the radii are drawn to scale", (inPlay / stored).toFixed(3), "0.650");
    wantText("td", "only a strength is stored");
  },

  noRecipe() {
    wantText("main", "unity2data init", "2 prefabs and 2 .asset files");
    want("classes", firstColumn(), ["Cannon", "Perk", "Shell"]);
  },

  hostile() {
    const name = "<" + "/script><" + "!--<img src=x>\"'\u2028&amp;";
    want("the name", firstColumn()[0], name);
    choose(0, "slot");
    wantText("aside .result", name);
    wantText("aside .alert", `to ${name}`);
    wantText("main", "Scenes override 1 record");
    want("images in the table", all("img").length, 0);

    visit("Diagnostics");
    want("errors come first", firstColumn(), ["error: malformed-asset", "missing-script", "missing-script"]);
    wantText("td", `${name}:3`);
    want("images in the diagnostics", all("img").length, 0);
    labelled(".chip", "missing-script").click();
    want("one code", firstColumn(), ["missing-script", "missing-script"]);
    search("two");
    want("one code and a search", all("td").map((cell) => cell.textContent), ["B:2", "two"]);
  },

  many() {
    want("only a page is drawn", [firstColumn().length, all("*").length < 20000], [50, true]);
    sortBy("damage");
    sortBy("damage");
    labelled(".pager button", "Next").click();
    want("the second page", firstColumn()[0], "Gun 9949");
    wantText(".pager", "51–100 of 10,000 records");
    search("gun 7777");
    want("search covers every page", firstColumn(), ["Gun 7777"]);
  },
};

function drive(scenario) {
  window.addEventListener("error", (event) => failures.push(event.message));
  window.addEventListener("load", () => {
    try {
      scenario();
    } catch (error) {
      failures.push(error.stack);
    }
    document.body.dataset.verdict = failures.join("\n") || "passed";
  });
}
