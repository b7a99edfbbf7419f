// What page_data.py wrote, with its references resolved. An item is a fact with the sources that state it.

const data = JSON.parse($("data").textContent);
const isKnowledgeBase = "doubts" in data;
const groups = data.groups;
const groupsById = new Map(groups.map((group) => [group.id, Object.assign(group, { named: [], doubts: [] })]));

const items = groups.flatMap((group) =>
  group.items.map((item) => {
    const fact = item.fact ?? item.sources[0].fact;
    const others = (item.others ?? []).map((id) => groupsById.get(id)).filter((other) => other && other !== group);
    for (const other of others) other.named.push(item);
    // As the rows show it, so that the filter agrees with them.
    const confidence = fact.confidence?.toFixed(2);
    const isFlagged = item.sources.some((source) => source.flags);
    const rules = [...new Set(item.sources.map((source) => source.fact.rule))];
    return Object.assign(item, { group, fact, others, rules, confidence, isFlagged, choices: ["accept", "reject"] });
  }),
);

const conflicts = groupedBy(items.filter((item) => item.conflict), (item) => item.conflict);

const doubts = (data.doubts ?? []).map((doubt) => {
  doubt.groups = [...new Set(doubt.sides.map((side) => groupsById.get(side.entity_id)))].filter(Boolean);
  for (const group of doubt.groups) group.doubts.push(doubt);
  return Object.assign(doubt, { choices: ["same", "different"] });
});
