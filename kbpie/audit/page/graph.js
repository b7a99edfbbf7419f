// An entity between those that facts connect it with. A click on one walks to it.

const NEIGHBOURS_SHOWN = 12;
const NODE_HEIGHT = 52;

/** Pairs of another entity and the standing facts that connect the two, the best supported first. */
function neighboursOf(group) {
  const own = group.items.filter(isStanding).flatMap((item) => item.others.map((other) => [other, item]));
  const named = group.named.filter(isStanding).map((item) => [item.group, item]);
  const strength = (ties) => ties.reduce((sum, [, item]) => sum + item.fact.confidence * item.sources.length, 0);
  return [...groupedBy([...own, ...named], ([other]) => other)]
    .sort((a, b) => strength(b[1]) - strength(a[1]))
    .map(([other, ties]) => [other, ties.map(([, item]) => item)]);
}

/** What the other is to the entity. A fact that only the other has is said from its side. */
function relationInWords(group, other, ties) {
  const words = ({ fact, group: subject }) => {
    const target = subject === group ? other : group;
    const role = rolesOf(fact).find(([, value]) => value.includes(target.name))?.[0] ?? "named";
    const roundabout = fact.organisation_id === target.id ? fact.filler : `${role} in “${slotLabel(fact.slot)}”`;
    const said = fact.filler_id === target.id ? slotLabel(fact.slot) : roundabout;
    const arrow = subject === group || fact.organisation_id === target.id ? "" : "← ";
    const caveat = statusOf(fact) === "asserted" ? fact.held === "past" && "past" : statusOf(fact);
    return arrow + said + (caveat ? ` (${caveat})` : "");
  };
  const hasOwn = ties.some((item) => item.group === group);
  const telling = ties.filter((item) => !hasOwn || item.group === group || item.fact.organisation_id === group.id);
  return [...new Set(telling.map(words))].join(" · ");
}

function svg(tag, attributes, children = []) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  for (const child of children) element.append(child);
  return element;
}

/** Two columns of names, which cannot overlap however long they are. */
function drawnGraph(group, neighbours) {
  const columns = [1, 0].map((side) => neighbours.filter((_, index) => index % 2 === side));
  const height = NODE_HEIGHT * Math.max(columns[1].length, 1.5);
  const edges = [];
  const nodes = columns.flatMap((column, side) =>
    column.map(([other, ties], index) => {
      const middle = height / 2 + NODE_HEIGHT * (index - (column.length - 1) / 2);
      const [from, to] = side ? [58, 66] : [42, 34];
      const isAsserted = ties.some(({ fact }) => statusOf(fact) === "asserted");
      const curve = `M50 ${height / 2} H${from} C${(from + to) / 2} ${height / 2} ${(from + to) / 2} ${middle} ${to} ${middle}`;
      edges.push(svg("path", { d: curve, class: isAsserted ? "" : "unasserted" }));
      const relation = relationInWords(group, other, ties);
      const further = neighboursOf(other).length - 1;
      const name = make("span", make("b", other.name), further > 0 && make("span.figure", `+${number(further)}`));
      const node = button(`button.node.${other.type}`, () => openEntity(other), name, make("span.dim", relation));
      Object.assign(node.style, { top: `${middle}px`, [side ? "right" : "left"]: 0 });
      return titled(node, `${other.name}\n${relation}\n${counted(further, "further connection")}`);
    }),
  );
  const lines = svg("svg", { viewBox: `0 0 100 ${height}`, preserveAspectRatio: "none", "aria-hidden": true }, edges);
  const view = make("div.graph", lines, make(`div.centre.${group.type}`, group.name), nodes);
  view.style.height = `${height}px`;
  return view;
}

function graphView(group) {
  const neighbours = neighboursOf(group);
  return neighbours.length && section("connections", "Connections", firstFew(neighbours, NEIGHBOURS_SHOWN, (some) => drawnGraph(group, some)));
}
