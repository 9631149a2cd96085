// A histogram of each number over the rows that match, with its outliers.

const spreadSize = { width: 300, height: 84, side: 4, base: 52, bins: 24, leastRecords: 5, outliersNamed: 5 };

/** Returns a section that follows the table's search, or false if no number has a spread. */
function spreads(table, ranges, explain) {
  const varying = [...ranges.keys()].filter((i) => ranges[i]);
  if (varying.length === 0 || table.records.length < spreadSize.leastRecords) return false;
  const cards = el("div", { class: "cards spreads" });
  const node = section("Spread and outliers",
    el("p", { class: "muted" }, "The box holds the middle half of the rows. An outlier is over one and a half boxes outside it."), cards);
  const show = (records) => {
    put(cards, varying.map((i) => spreadCard(table.columns[i], i, numbersOf(records, i), explain)));
    node.hidden = !cards.firstChild;
  };
  return { node, show };
}

/** Returns the records that have a finite number in a column, with it. */
function numbersOf(records, column) {
  return records.map((record) => ({ record, n: Number(knownText(record, column)) })).filter(({ n }) => Number.isFinite(n));
}

/** Interpolates between neighbours, as the outlier function of query does. */
function quantile(sorted, q) {
  const at = q * (sorted.length - 1);
  return sorted[Math.floor(at)].n + (at % 1) * (sorted[Math.ceil(at)].n - sorted[Math.floor(at)].n);
}

function spreadCard(column, i, points, explain) {
  if (points.length < spreadSize.leastRecords) return false;
  points.sort((a, b) => a.n - b.n);
  const [least, low, median, high, most] = [0, 0.25, 0.5, 0.75, 1].map((q) => quantile(points, q));
  if (least === most) return false;
  const isOutlier = ({ n }) => n < low - 1.5 * (high - low) || n > high + 1.5 * (high - low);
  const outliers = points.filter(isOutlier).sort((a, b) => Math.abs(b.n - median) - Math.abs(a.n - median));
  const named = outliers.slice(0, spreadSize.outliersNamed);
  const { width, height, side, base } = spreadSize;
  const x = (n) => side + ((n - least) / (most - least)) * (width - 2 * side);
  const summary = `from ${rounded(least)} to ${rounded(most)}, median ${rounded(median)}`;
  return el("div", { class: "card spread" },
    el("h3", {}, withUnit(column.name, column.unit), el("span", { class: "hint" }, `median ${rounded(median)}`)),
    svg("svg", { viewBox: `0 0 ${width} ${height}`, role: "img", "aria-label": summary },
      histogram(points, x, isOutlier),
      svg("line", { class: "axis", x1: x(least), x2: x(most), y1: base + 9, y2: base + 9 }),
      svg("rect", { class: "box", x: x(low), width: Math.max(x(high) - x(low), 1), y: base + 4, height: 10 }),
      svg("line", { class: "median", x1: x(median), x2: x(median), y1: base + 3, y2: base + 15 }),
      svg("text", { x: side, y: height - 3 }, rounded(least)),
      svg("text", { x: width - side, y: height - 3, "text-anchor": "end" }, rounded(most))),
    named.map(({ record, n }) => el("button", { type: "button", class: "outlier", ...explain(record, i) },
      el("span", { class: "name" }, longName(record.name)), el("strong", {}, rounded(n)))),
    outliers.length > named.length && el("p", { class: "hint" }, `and ${count(outliers.length - named.length, "more outlier")}`),
    outliers.length === 0 && el("p", { class: "hint" }, "No outliers."));
}

function histogram(points, x, isOutlier) {
  const { width, side, base, bins } = spreadSize;
  const step = (width - 2 * side) / bins;
  const groups = Array.from({ length: bins }, () => []);
  for (const point of points) groups[Math.min(Math.floor((x(point.n) - side) / step), bins - 1)].push(point);
  const tallest = Math.max(...groups.map((group) => group.length));
  return groups.map((group, at) => {
    const height = Math.max((group.length / tallest) * base, 3); // so that one among thousands shows
    return group.length > 0 && svg("rect", { class: group.every(isOutlier) ? "bin far" : "bin", x: side + at * step, width: step - 1, y: base - height, height },
      svg("title", {}, `${count(group.length, "record")}, ${rounded(group[0].n)} to ${rounded(group.at(-1).n)}`));
  });
}
