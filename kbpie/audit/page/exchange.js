// The verdict file. A review finds its facts as it does in `kbpie score`: see tac/scoring/review_key.py.

function exportVerdicts() {
  // To accept a replaced fact again would accept its sources, which have the wrong filler.
  const isNews = (subject) => verdictOf(subject) !== subject.recorded;
  const [facts, merges] = [items, doubts].map((subjects) => subjects.filter(isNews));
  const reviews = facts.flatMap(({ id, sources }) => sources.map(({ fact }) => ({ id, verdict: ownVerdicts.get(id), fact })));
  const identities = merges.map(({ id, sides }) => ({ verdict: ownVerdicts.get(id), mentions: sides.map(({ docid, name }) => ({ docid, name })) }));
  const list = (name, records) => `, "${name}": [\n${records.map((record) => JSON.stringify(record)).join(",\n")}\n]`;
  const lists = list("verdicts", reviews) + (identities.length ? list("identities", identities) : "");
  const text = `{"format": "${data.format}", "version": ${data.version}${lists}}\n`;
  const href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
  Object.assign(make("a"), { href, download: "verdicts.json" }).click();
  hasUnsavedVerdicts = false;
  const nextStep = isKnowledgeBase ? " `kbpie correct verdicts.json --db FILE` applies them." : "";
  notify(`Exported ${counted(facts.length + merges.length, "verdict")}.${nextStep}`);
}

/** Verdicts that contradict the reviewer's own are applied only on request. */
async function importVerdicts(file, refresh) {
  let matches;
  try {
    const content = JSON.parse(await file.text());
    if (content.format !== data.format || content.version !== data.version) throw new TypeError();
    matches = [matchReviews(content.verdicts), matchIdentities(content.identities ?? [])];
  } catch {
    return notify(`${file.name} is not a verdict file of version ${data.version}.`);
  }
  const changes = matches.flatMap((match) => match.changes);
  const strays = matches[0].strays + matches[1].strays;
  const opposed = changes.filter(([subject, verdict]) => verdictOf(subject) && verdictOf(subject) !== verdict);
  const overwrite = () => {
    setVerdicts(opposed);
    notify(`Replaced ${counted(opposed.length, "verdict")}.`);
    refresh();
  };
  notify(
    `Imported ${counted(changes.length - opposed.length, "verdict")}${strays ? `; ${number(strays)} more match no fact here` : ""}. `,
    opposed.length && `Kept ${number(opposed.length)} of yours that the file contradicts. `,
    opposed.length && button("button.link", overwrite, "Use the file's"),
  );
  setVerdicts(changes.filter(([subject]) => !verdictOf(subject)));
  refresh();
}

function matchReviews(reviews) {
  if (!reviews.every((review) => ["accept", "reject"].includes(review.verdict))) throw new TypeError();
  const ids = new Set(items.map(({ id }) => id));
  const byId = groupedBy(reviews, (review) => review.id);
  const others = reviews.filter((review) => !ids.has(review.id) && review.fact);
  const byStatement = groupedBy(others.flatMap((review) => statementsOf(review.fact).map((key) => [key, review])), ([key]) => key);
  const used = new Set();
  const changes = items.flatMap((item) => {
    const fitting = byId.get(item.id)?.map((review) => [review, 0]) ?? (others.length ? item.sources.flatMap(({ fact }) => reviewsAbout(fact, byStatement)) : []);
    for (const [review] of fitting) used.add(review);
    const rank = ([review, closeness]) => 2 * closeness + (review.verdict === "accept");
    return fitting.sort((a, b) => rank(b) - rank(a)).slice(0, 1).map(([review]) => [item, review.verdict]);
  });
  return { changes, strays: reviews.length - used.size };
}

/** Each with its closeness: the same details count most, then the same spans. */
function reviewsAbout(fact, byStatement) {
  const details = detailsOf(fact);
  const place = (one) => String([one.entity_offsets?.[0], one.filler_offsets?.[0]]);
  return statementsOf(fact).flatMap((key) => byStatement.get(key) ?? []).flatMap(([, review]) => {
    const theirs = detailsOf(review.fact);
    const agrees = [...theirs].every(([name, value]) => (details.get(name) ?? value) === value);
    if (!agrees || (fact.kind !== "linking" && !isSameDocument(fact.docid, review.fact.docid))) return [];
    const hasSameDetails = theirs.size === details.size && [...theirs.keys()].every((name) => details.has(name));
    return [[review, 2 * hasSameDetails + (place(review.fact) === place(fact))]];
  });
}

const plain = (text = "") => text.toLowerCase().replaceAll("&amp;", "&").replace(/^\s*(the|an?)\s+|\s/g, "");
/** A docid gains a folder or a file before it when more paths are given to a command. */
const isSameDocument = (...ids) => ids[0] === ids[1] || [0, 1].some((side) => [..."/#"].some((mark) => ids[side].endsWith(mark + ids[1 - side])));

function statementsOf({ kind, query, entity, slot, filler = "", period }) {
  if (kind === "linking") return [`${query}\n${filler.replace(/^NIL.*/, "NIL")}`];
  if (kind === "temporal") return [`${query}\n${BOUNDS.map((bound) => period?.[bound] ?? "")}`];
  return [query, plain(entity)].filter(Boolean).map((subject) => `${subject}\n${slot}\n${plain(filler)}`);
}

function detailsOf(fact) {
  const roles = Object.entries(fact.roles ?? {}).map(([role, values]) => [role, String(values.map(({ value }) => plain(value)).sort())]);
  return new Map([...roles, ["status", statusOf(fact)], ...(fact.organisation ? [["at", plain(fact.organisation)]] : [])]);
}

function matchIdentities(identities) {
  const pair = (sides) => String(sides.map(({ docid, name }) => JSON.stringify([docid, name])).sort());
  const byPair = new Map(doubts.map((doubt) => [pair(doubt.sides), doubt]));
  const changes = identities.map(({ mentions, verdict }) => [byPair.get(pair(mentions)), verdict]).filter(([doubt, verdict]) => doubt?.choices.includes(verdict));
  return { changes, strays: identities.length - changes.length };
}
