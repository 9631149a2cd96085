// Decides what to draw for each record: its vector and radius fields, and its colliders.

/** Returns a section that follows the table's search and order, or false if there is nothing to draw. */
function drawings(table) {
  const spatial = [...table.columns.keys()].filter((i) => isVector(table.columns[i]) || isRadius(table.columns[i]));
  const drawable = (record) => record.bodies.length > 0 || spatial.some((i) => knownText(record, i));
  if (!table.records.some(drawable)) return false;
  const cards = el("div", { class: "cards figures" });
  const pager = new Pager(12, "record", (records) => put(cards, records.map((record) => figuresOf(table, spatial, record))));
  return {
    node: section("Offsets and colliders", el("div", { class: "toolbar" },
      el("span", { class: "muted" }, "To scale. Colliders are measured from their prefab's root, with every scale applied."), pager.node), cards),
    show: (records) => pager.show(records.filter(drawable)),
  };
}

function isVector(column) {
  return column.type === "vec2" || column.type === "vec3";
}

function isRadius(column) {
  return isNumeric(column) && /radius$/i.test(column.name);
}

/** Fields share a figure only if they share a unit and the direction of y. A radius goes with the vectors of its unit. */
function figuresOf(table, spatial, record) {
  const isDown = (column) => (isVector(column) ? column.yDown : table.columns.some((other) => other.unit === column.unit && other.yDown));
  const groups = Map.groupBy(spatial.filter((i) => knownText(record, i)), (i) => `${isDown(table.columns[i])} ${table.columns[i].unit}`);
  const ofFields = (members) => {
    const [first] = members.map((i) => table.columns[i]);
    return figure(record.name, isDown(first) ? "fields, with y down" : "fields", members.map((i) => fieldShape(table, record, i)), { unit: first.unit, yDown: isDown(first) });
  };
  const ofBody = ({ file, colliders }) => (file === record.source
    ? figure(record.name, "colliders", colliders, { unit: "units" })
    : figure(stemOf(file), `colliders; used by ${record.name}`, colliders, { unit: "units" }));
  return [[...groups.values()].map(ofFields), record.bodies.map((packed) => ofBody(readBody(packed, record.source)))];
}

function vectorOf(text) {
  const [x, y, z = 0] = componentsOf(text);
  return [x, y, z];
}

/** A vector is a point. A radius or a size is a circle or box around the offset or centre of the same name, if there is one. */
function fieldShape(table, record, i) {
  const column = table.columns[i];
  const text = knownText(record, i);
  const shape = { label: column.name, caption: roundedIn(text), radius: 0 };
  if (!isRadius(column) && !/size$/i.test(column.name)) return { ...shape, outline: "point", points: [vectorOf(text)] };

  const stem = column.name.toLowerCase().replace(/(radius|size)$/, "");
  const at = table.columns.findIndex((other, j) => isVector(other) && other.unit === column.unit && knownText(record, j) &&
    ["offset", "center", "centre"].some((word) => other.name.toLowerCase() === stem + word));
  const center = at < 0 ? [0, 0, 0] : vectorOf(knownText(record, at));
  if (isRadius(column)) return { ...shape, outline: "flat", radius: Math.abs(text), points: [center] };
  const size = vectorOf(text);
  const corner = (bits) => center.map((middle, axis) => middle + size[axis] * (((bits >> axis) & 1) - 0.5));
  return { ...shape, outline: size[2] === 0 ? "flat" : "solid", points: [0, 1, 2, 3, 4, 5, 6, 7].map(corner) };
}
