// One number against another, such as a stat against its level.

const scatterSize = { height: 280, left: 56, bottom: 36, top: 22, right: 16, mostPoints: 1500, seriesNamed: 5 };

/** Returns a section that follows the table's search and the address's x and y, or false with under two numbers that differ. */
function scatter(table, ranges, explain) {
  const varying = [...ranges.keys()].filter((i) => ranges[i]);
  if (varying.length < 2) return false;
  const nameOf = (i) => table.columns[i].name;
  const level = varying.find((i) => /(^|_)(level|lvl|tier|rank|wave|stage)s?($|_)/i.test(nameOf(i).replace(/([a-z])([A-Z])/g, "$1_$2"))) ?? varying[0];
  const stat = varying.find((i) => i !== level && table.columns[i].better) ?? varying.find((i) => i !== level);
  const menu = (axis, label) => el("select", { "aria-label": label, change: (event) => amendAddress({ [axis]: event.target.value }) },
    varying.map((i) => el("option", {}, nameOf(i))));
  const [menuX, menuY] = [menu("x", "The number across"), menu("y", "The number up")];
  const card = el("div", { class: "card scatter" });
  let [records, x, y] = [[], level, stat];
  const draw = () => {
    [menuX.value, menuY.value] = [nameOf(x), nameOf(y)];
    put(card, scatterPlot(table, records, x, y, explain));
  };
  const choose = (params) => {
    const chosen = [["x", level], ["y", stat]].map(([axis, usual]) => varying.find((i) => nameOf(i) === params.get(axis)) ?? usual);
    if (chosen[0] === x && chosen[1] === y) return;
    [x, y] = chosen;
    draw();
  };
  const show = (matching) => {
    records = matching;
    draw();
  };
  return { node: section("One number against another", el("p", { class: "menus" }, menuY, " against ", menuX), card), show, choose };
}

function scatterPlot(table, records, x, y, explain) {
  const { height, left, bottom, top, right, mostPoints, seriesNamed } = scatterSize;
  const width = Math.max(Math.min(innerWidth - 60, 760), 240);
  const all = numbersOf(records, x).map(({ record, n }) => ({ record, x: n, y: Number(knownText(record, y)) })).filter((p) => Number.isFinite(p.y));
  if (all.length === 0) return el("p", { class: "muted" }, "No row has both numbers.");
  const across = linearScale(all.map((p) => p.x), left, width - right, width < 500 ? 3 : 7);
  const up = linearScale(all.map((p) => p.y), height - bottom, top, 5);
  const points = all.slice(0, mostPoints);
  // The records of one object, such as its levels, differ only in the key that ends their ids.
  const series = [...Map.groupBy(points, (p) => p.record.id.split(":", 2).join()).values()];
  const lines = series.filter((members) => members.length > 1 && new Set(members.map((p) => p.x)).size === members.length);
  const title = (i) => table.columns[i].name + (table.columns[i].unit ? ` (${table.columns[i].unit})` : "");
  const dot = (p) => svg("circle", { cx: across.at(p.x), cy: up.at(p.y), r: 4, ...explain(p.record, y) },
    svg("title", {}, `${p.record.name}: ${rounded(p.y)} at ${rounded(p.x)}`));
  const drawSeries = (members) => {
    const at = lines.indexOf(members);
    return svg("g", { class: `dots ${at >= 0 && at < seriesNamed ? `series-${at}` : ""}` },
      at >= 0 && svg("polyline", { points: members.toSorted((a, b) => a.x - b.x).map((p) => [across.at(p.x), up.at(p.y)]).join(" ") }), members.map(dot));
  };
  return [
    svg("svg", { viewBox: `0 0 ${width} ${height}`, width, role: "img", "aria-label": `${title(y)} against ${title(x)}` },
      across.ticks.map((tick) => [svg("line", { class: "rule", x1: across.at(tick), x2: across.at(tick), y1: top, y2: height - bottom }),
        svg("text", { x: across.at(tick), y: height - bottom + 14, "text-anchor": "middle" }, `${tick}`)]),
      up.ticks.map((tick) => [svg("line", { class: "rule", x1: left, x2: width - right, y1: up.at(tick), y2: up.at(tick) }),
        svg("text", { x: left - 6, y: up.at(tick) + 3, "text-anchor": "end" }, `${tick}`)]),
      svg("text", { class: "name", x: 0, y: 10 }, title(y)),
      svg("text", { class: "name", x: width - right, y: height - 4, "text-anchor": "end" }, title(x)),
      series.map(drawSeries)),
    el("ul", { class: "legend" }, lines.slice(0, seriesNamed).map(([{ record }], at) => el("li", { class: `series-${at}` }, stemOf(record.source)))),
    all.length > points.length && el("p", { class: "muted" }, `The first ${count(points.length, "row")}. Search or sort the table to choose them.`),
  ];
}

/** Maps numbers to the pixels from one place to another, between round ticks. */
function linearScale(numbers, from, to, steps) {
  const [least, most] = numbers.reduce(([low, high], n) => [Math.min(low, n), Math.max(high, n)], [Infinity, -Infinity]);
  const step = roundStep((most - least || Math.abs(most) || 1) / steps);
  const first = Math.floor(least / step);
  const span = Math.max(Math.ceil(most / step) - first, 1);
  return {
    ticks: Array.from({ length: span + 1 }, (_, i) => Number(((first + i) * step).toPrecision(12))),
    at: (n) => from + ((n / step - first) / span) * (to - from),
  };
}
