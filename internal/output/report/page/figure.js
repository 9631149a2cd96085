// Draws shapes to scale on labelled axes. collider.go describes the outlines.

const plotSize = { width: 300, height: 170, left: 44, bottom: 20, top: 18, right: 10 };

function figure(name, subject, shapes, space) {
  const coloured = shapes.map((shape, i) => ({ ...shape, colour: `series-${i % 5}` }));
  const drawn = coloured.filter((shape) => shape.outline && [shape.radius, ...shape.points.flat()].every(Number.isFinite));
  const views = viewsOf(drawn);
  const entry = (shape) => el("li", { class: drawn.includes(shape) ? shape.colour : "muted" }, shape.label, " ", el("span", { class: "muted" }, shape.caption));
  return el("figure", { class: views.length > 1 ? "card deep" : "card" },
    el("h3", {}, name, el("span", { class: "hint" }, subject)),
    drawn.length > 0 && el("div", { class: "plots" }, views.map((view) => plot(drawn, view, space))),
    el("figcaption", {}, el("ul", { class: "legend" }, coloured.map(entry))));
}

/** One view is enough for shapes that lie in a plane. */
function viewsOf(shapes) {
  const spreadsAlong = (axis) => shapes.some((shape) => shape.outline === "solid" || shape.points.some((point) => point[axis] !== 0));
  const side = { title: "from the side", axes: [2, 1] };
  if (!spreadsAlong(2)) return [{ title: "", axes: [0, 1] }];
  return spreadsAlong(0) ? [side, { title: "from above", axes: [0, 2] }] : [side];
}

function plot(shapes, { title, axes }, { unit, yDown }) {
  const { width, height, left, bottom, top, right } = plotSize;
  const outlines = shapes.map((shape) => outlineOf(shape, axes));
  const frame = frameAround(outlines.flat(), yDown);
  const [across, up] = axes.map((axis) => "xyz"[axis] + (unit ? ` (${unit})` : ""));
  const description = shapes.map((shape) => `${shape.label} ${shape.caption}`).join("; ");
  return svg("svg", { viewBox: `0 0 ${width} ${height}`, role: "img", "aria-label": `${description} ${title}` },
    gridLines(frame),
    shapes.map((shape, i) => mark(shape, outlines[i].map(frame.toScreen), frame.toScreen([0, 0]))),
    svg("text", { class: "name", x: width - right - 3, y: height - bottom - 4, "text-anchor": "end" }, across),
    svg("text", { class: "name", x: left, y: top - 6 }, `${up} ${yDown ? "↓" : "↑"}`),
    svg("text", { x: width - right, y: top - 6, "text-anchor": "end" }, title));
}

function outlineOf({ outline, points, radius }, [across, up]) {
  const seen = points.map((point) => [point[across], point[up]]);
  if (outline !== "solid" && outline !== "flat") return seen;
  const turns = Array.from({ length: radius > 0 ? 64 : 1 }, (_, i) => (i * Math.PI) / 32);
  return convexHull(seen.flatMap(([x, y]) => turns.map((turn) => [x + radius * Math.cos(turn), y + radius * Math.sin(turn)])));
}

function convexHull(points) {
  const turnsLeft = (o, a, b) => (a[0] - o[0]) * (b[1] - o[1]) - (a[1] - o[1]) * (b[0] - o[0]) > 0;
  const half = (sorted) => sorted.reduce((chain, point) => {
    while (chain.length > 1 && !turnsLeft(chain.at(-2), chain.at(-1), point)) chain.pop();
    chain.push(point);
    return chain;
  }, []);
  points.sort((a, b) => a[0] - b[0] || a[1] - b[1]);
  return half(points).concat(half(points.reverse()));
}

/** Fits the points and the origin into the plot, with one scale for both axes. */
function frameAround(points, yDown) {
  const { width, height, left, bottom, top, right } = plotSize;
  const room = [width - left - right, height - bottom - top];
  const bounds = [0, 1].map((axis) => points.reduce(([low, high], p) => [Math.min(low, p[axis]), Math.max(high, p[axis])], [0, 0]));
  const perPixel = Math.max(...bounds.map(([low, high], axis) => (high - low) / room[axis])) * 1.35 || 0.01;
  const spans = bounds.map(([low, high], axis) => [-1, 1].map((side) => (low + high + side * room[axis] * perPixel) / 2));
  const rise = (y) => (y - spans[1][0]) / perPixel;
  const toScreen = ([x, y]) => [left + (x - spans[0][0]) / perPixel, yDown ? top + rise(y) : height - bottom - rise(y)];
  return { spans, perPixel, toScreen };
}

function gridLines({ spans, perPixel, toScreen }) {
  const { width, height, left, bottom, top, right } = plotSize;
  const step = roundStep(28 * perPixel);
  const ticks = ([low, high]) => Array.from({ length: Math.floor(high / step) - Math.ceil(low / step) + 1 },
    (_, i) => Number(((Math.ceil(low / step) + i) * step).toPrecision(6)));
  const line = (tick, ends) => svg("line", { class: tick === 0 ? "axis" : "rule", ...ends });
  return [
    ticks(spans[0]).map((tick) => {
      const [x] = toScreen([tick, 0]);
      return [line(tick, { x1: x, x2: x, y1: top, y2: height - bottom }), svg("text", { x, y: height - 7, "text-anchor": "middle" }, `${tick}`)];
    }),
    ticks(spans[1]).map((tick) => {
      const [, y] = toScreen([0, tick]);
      return [line(tick, { x1: left, x2: width - right, y1: y, y2: y }), svg("text", { x: left - 5, y: y + 3, "text-anchor": "end" }, `${tick}`)];
    }),
  ];
}

function mark({ outline, colour, label, caption }, points, [originX, originY]) {
  const [[x, y]] = points;
  const drawn = outline === "point"
    ? [svg("line", { x1: originX, y1: originY, x2: x, y2: y }), svg("circle", { cx: x, cy: y, r: 4 })]
    : svg(outline === "edge" ? "polyline" : "polygon", { points: points.join(" ") });
  return svg("g", { class: `shape ${colour}` }, svg("title", {}, `${label} ${caption}`), drawn);
}
