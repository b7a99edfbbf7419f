// Which entries the list shows, and the counts beside the choices.

const filters = $("filters").elements;
const REVIEW_STATES = { open: "Not reviewed", accept: "Accepted", reject: "Rejected", flagged: "Flagged", same: "Same", different: "Different" };

/** For each menu: the values under which an entry is listed, and what to call a value. */
const MENUS = {
  slot: { valuesOf: ({ fact }) => [fact?.slot], label: slotLabel },
  rule: { valuesOf: ({ rules = [] }) => rules, label: String },
  stated: { valuesOf: ({ fact }) => [fact && statusOf(fact)], label: String },
  status: { valuesOf: (entry) => [entry.choices && (verdictOf(entry) ?? "open"), entry.isFlagged && "flagged"], label: (state) => REVIEW_STATES[state] },
};
let onlyEntity = null;

function offerFilters(entries) {
  for (const [name, { valuesOf, label }] of Object.entries(MENUS)) {
    let values = [...new Set(entries.flatMap(valuesOf))].filter(Boolean);
    values.sort((a, b) => label(a).localeCompare(label(b)));
    if (name === "status") values = entries[0]?.choices ? ["open", ...entries[0].choices, ...(entries[0].fact ? ["flagged"] : [])] : [];
    filters[name].replaceChildren(filters[name].options[0], ...values.map((value) => new Option(label(value), value)));
    filters[name].hidden = name === "stated" ? values.every((value) => value === "asserted") : !values.length;
  }
  $("confidence").hidden = filters.order.hidden = !entries.some((entry) => entry.confidence);
}

function searchText(entry) {
  if (entry.sides) return entry.sides.flatMap(({ name, docid, sentence }) => [name, docid, sentence]);
  if (entry.items) return [entry.name, entry.id, entry.kbId, ...entry.otherNames];
  const { fact, group, sources } = entry;
  const cited = sources.flatMap((source) => [source.fact.docid, source.fact.justification ?? marksOf(source).map((mark) => textOf(source, mark))]);
  return [group.name, group.id, fact.query, fact.entity, fact.slot, slotLabel(fact.slot), valueOf(fact), rolesInWords(fact), ...cited];
}

/** The entries that pass all but the menus. */
function searched(entries) {
  const words = folded(filters.text.value).split(/\s+/).filter(Boolean);
  const [lowest, highest] = [+(filters.lowest.value || -Infinity), +(filters.highest.value || Infinity)];
  return entries.filter(
    (entry) =>
      (!onlyEntity || entry.group === onlyEntity) &&
      !(+entry.confidence < lowest || +entry.confidence > highest) &&
      words.every((word) => (entry.searchText ??= folded(searchText(entry).join(" "))).includes(word)),
  );
}

function passingMenus(entries, except) {
  for (const [name, { valuesOf }] of Object.entries(MENUS)) {
    const { value } = filters[name];
    if (value && name !== except) entries = entries.filter((entry) => valuesOf(entry).includes(value));
  }
  return entries;
}

function inOrder(entries) {
  return filters.order.value ? [...entries].sort((a, b) => a.fact.confidence - b.fact.confidence) : entries;
}

/** Each choice says how many entries it would list, given the other filters and the verdicts so far. */
function showCounts(found, { entries, nouns }) {
  for (const [name, { valuesOf, label }] of Object.entries(MENUS)) {
    const counts = new Map();
    for (const entry of passingMenus(found, name)) for (const value of valuesOf(entry)) counts.set(value, (counts.get(value) ?? 0) + 1);
    for (const option of [...filters[name].options].slice(1)) {
      const text = `${label(option.value)} (${number(counts.get(option.value) ?? 0)})`;
      if (option.text !== text) option.text = text;
    }
  }
  const matching = passingMenus(found);
  const flagged = matching.filter((entry) => entry.isFlagged).length;
  const part = matching.length < entries.length ? `${number(matching.length)} of ` : "";
  $("count").replaceChildren(part + counted(entries.length, ...nouns));
  if (flagged) $("count").append(" ", make("span.badge.warning", `${number(flagged)} flagged`));
  $("only").hidden = !onlyEntity;
  if (onlyEntity) $("only").textContent = `Only ${onlyEntity.name} ✕`;
  $("clear").disabled = !onlyEntity && ![...filters].some((field) => field.name && field.value);
}

function clearFilters() {
  $("filters").reset();
  onlyEntity = null;
}
