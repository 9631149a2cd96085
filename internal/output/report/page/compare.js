// Bars that compare records, one chart for each number that differs between them.

const comparedRecords = 10;

/** Returns a section with show(records), or false if nothing differs. */
function comparison(table, ranges, explain) {
  const varying = [...ranges.keys()].filter((i) => ranges[i]);
  if (varying.length === 0) return false;
  const charts = el("div", { class: "cards charts" });
  const caption = el("p", { class: "muted" });
  const show = (records) => {
    caption.hidden = records.length <= comparedRecords;
    caption.textContent = `The first ${comparedRecords} rows. Tick rows of the table, or sort or search it, to choose them.`;
    put(charts, varying.map((i) => chart(table.columns[i], i, ranges[i], records.slice(0, comparedRecords), explain)));
  };
  return { node: section("Compare", caption, charts), show };
}

function chart(column, i, range, records, explain) {
  const best = { higher: range.most, lower: range.least }[column.better];
  const row = (record) => {
    const { text, state } = readCell(record.cells[i]);
    const isBest = !state && Number(text) === best;
    return el("button", { type: "button", tabindex: -1, class: `row ${state}`, title: text, ...explain(record, i) },
      el("span", { class: "name" }, longName(record.name)),
      signedBar(state ? 0 : Number(text), range, isBest ? "best" : ""),
      el(isBest ? "strong" : "span", { class: "text" }, shownText(record, column, i)));
  };
  return el("div", { class: "card chart" },
    el("h3", {}, withUnit(column.name, column.unit), column.better && el("span", { class: "hint" }, `${column.better} is better`)),
    records.map(row),
    records.some((record) => overridesOf(record, column).length > 0) && el("span", { class: "tag warning" }, "prefab values; scenes override some"));
}
