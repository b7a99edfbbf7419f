// Facts, counts and dates in words.

const number = (count) => count.toLocaleString("en");
const counted = (count, noun, plural = `${noun}s`) => `${number(count)} ${count === 1 ? noun : plural}`;
const folded = (text) => text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();

const slotLabel = (slot) => data.labels[slot] ?? slot;
/** An amount of money gets its commas. */
const legible = (value = "") => value.replace(/^\d{5,}(?=(\.\d+)? [A-Z]{3}$)/, (digits) => number(BigInt(digits)));
const valueOf = ({ filler, organisation }) => legible(filler) + (organisation ? ` at ${organisation}` : "");
const rolesOf = (fact) => Object.entries(fact.roles ?? {}).map(([role, values]) => [role, values.map((one) => legible(one.value)).join(", ")]);
const rolesInWords = (fact) => rolesOf(fact).map((role) => role.join(": ")).join("; ");
const statusOf = (fact) => fact.status ?? "asserted";

function between(first, last) {
  if (first && last) return first === last ? first : `between ${first} and ${last}`;
  return first ? `${first} or later` : last && `${last} or earlier`;
}

const periodInWords = ({ T1, T2, T3, T4 }) => ({ "begins (T1, T2)": between(T1, T2), "ends (T3, T4)": between(T3, T4) });

/** It stands beside the slot, whose meaning it changes. */
const statusBadge = (fact) => statusOf(fact) !== "asserted" && make(`span.badge.${statusOf(fact)}`, statusOf(fact));

function badges(item) {
  return [
    item.fact.held === "past" && make("span.badge", "past"),
    item.conflict && make("span.badge.warning", "conflict"),
    item.isFlagged && make("span.badge.warning", "flagged"),
  ];
}
