// Which facts the list shows.

const filters = $("filters").elements;
const folded = (text) => text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();

function offerFilters() {
  for (const field of ["slot", "rule"]) {
    const counts = new Map();
    for (const { fact } of items) if (fact[field]) counts.set(fact[field], (counts.get(fact[field]) ?? 0) + 1);
    for (const name of [...counts.keys()].sort()) filters[field].add(new Option(`${name} (${number(counts.get(name))})`, name));
    filters[field].hidden = !counts.size;
  }
  $("confidence").hidden = items.every(({ fact }) => fact.confidence === undefined);
}

function searchText(item) {
  const { fact, group } = item;
  const cited = () => item.marks.map((mark) => textOf(item, mark)).join(" ");
  return (item.searchText ??= folded(
    [group.name, group.id, fact.query, fact.entity, valueOf(fact), fact.docid, fact.justification ?? cited()].join(" "),
  ));
}

function hasStatus(item, status) {
  return status === "flagged" ? item.flags.length > 0 : (verdicts.get(item.id) ?? "open") === status;
}

function matchingItems() {
  const words = folded(filters.text.value).split(/\s+/).filter(Boolean);
  const [slot, rule, status] = [filters.slot.value, filters.rule.value, filters.status.value];
  const [lowest, highest] = [+(filters.lowest.value || -Infinity), +(filters.highest.value || Infinity)];
  return items.filter(
    (item) =>
      (!slot || item.fact.slot === slot) &&
      (!rule || item.fact.rule === rule) &&
      (!status || hasStatus(item, status)) &&
      !(item.fact.confidence < lowest || item.fact.confidence > highest) &&
      words.every((word) => searchText(item).includes(word)),
  );
}
