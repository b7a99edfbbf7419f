// The chosen fact: its statement, its evidence and where it came from.

const SOURCES_SHOWN = 5;
const VERDICT_WORDS = { accept: ["Accept", "Accepted"], reject: ["Reject", "Rejected"], same: ["Same", "Same"], different: ["Different", "Different"] };

/** Stays in view, with the buttons, while the rest scrolls. */
function statementView(subject, ...heading) {
  const buttons = subject.choices.map((kind, index) => {
    const isGiven = verdictOf(subject) === kind;
    // The second click of a double click would land on the next fact.
    const onclick = (event) => event.detail > 1 || judge(isGiven ? null : kind);
    const label = isGiven ? `${SIGNS[kind]} ${VERDICT_WORDS[kind][1]}` : VERDICT_WORDS[kind][0];
    return titled(pressed(button(`button.${kind}`, onclick, label), isGiven), `Key: ${"ar"[index]}`);
  });
  return make("section.statement", make("h2", ...heading), make("div.verdict", buttons));
}

function sourceView(item, source, { showsRaw, focus }) {
  const isCurrent = source === currentSource(item);
  const isRaw = showsRaw && isCurrent && hasWholeDocument(source);
  const tab = (label, raw) => pressed(button("button.tab", () => showSource(source, raw), label), isCurrent && raw === isRaw);
  const about = [source.fact.docid, data.documents[source.document]?.date].filter(Boolean).join(" · ");
  const position = item.sources.length > 1 ? `Source ${item.sources.indexOf(source) + 1} of ${number(item.sources.length)}` : "In context";
  const tabs = make("div.tabs", tab(position, false), hasWholeDocument(source) && tab("Whole document", true), titled(make("span.dim", about), about));
  const flags = source.flags && make("ul.flags", source.flags.map((flag) => make("li", flag)));
  return make(`div.source${isCurrent ? ".current" : ""}`, flags, make("section.evidence", tabs, isRaw ? rawView(source, focus) : contextView(source)));
}

function spansView(source) {
  const inOrder = [...marksOf(source)].sort((a, b) => (a.role === "justification") - (b.role === "justification"));
  const rows = inOrder.map((mark) => {
    const offsets = mark.span.join("-");
    return make(
      "tr",
      make("th", mark.note ? `↳ ${mark.note}` : mark.name),
      make("td.offsets", hasWholeDocument(source) ? button("button.link", () => showSource(source, true, mark), offsets) : offsets),
      make("td", make(`mark.${mark.role}${mark.note ? ".second" : ""}`, textOf(source, mark))),
    );
  });
  return rows.length && section("spans", "Offsets", make("table", rows));
}

function factsTable(rows) {
  const filled = Object.entries(rows).filter(([, value]) => value);
  return make("table", filled.map(([name, value]) => make("tr", make("th", name), make("td", value))));
}

function originView(item, source) {
  const { fact } = source;
  const table = factsTable({
    slot: fact.slot,
    rule: fact.rule,
    "defined at": data.rules[fact.rule],
    confidence: fact.confidence?.toFixed(2),
    "this source says": isKnowledgeBase && [statusOf(fact), fact.entity, valueOf(fact), rolesInWords(fact)].filter(Boolean).join(" · "),
    ...periodInWords(item.fact.period ?? {}),
    "when written": item.fact.held,
    "KB entry": item.entry,
    query: fact.query,
    "entity id": item.fact.entity_id,
    "filler id": item.fact.filler_id,
    "fact id": item.fact.id,
    "in the database": item.fact.verdict,
    source: data.documents[source.document]?.source ?? fact.source,
    "text as extracted": source.flags && fact.justification,
  });
  return section("origin", "Origin", table);
}

function factView(item, display) {
  const { fact } = item;
  const entity = button("mark.entity", () => openEntity(item.group), fact.entity ?? fact.query);
  const heading = [
    titled(entity, "See this entity alone"),
    titled(make("span.slot", slotLabel(fact.slot)), fact.slot),
    statusBadge(fact),
    fact.filler && make("mark.filler", legible(fact.filler)),
    fact.organisation && make("span.detail", `at ${fact.organisation}`),
    ...rolesOf(fact).map(([role, value]) => make("span.detail", `${role} `, make("mark.role", value))),
    ...badges(item),
  ];
  const rivals = conflicts.get(item.conflict)?.filter((rival) => rival !== item);
  const shown = Math.max(SOURCES_SHOWN, item.sources.indexOf(currentSource(item)) + 1);
  return [
    statementView(item, ...heading),
    rivals?.length && section("rivals", "Cannot be true together with", firstFew(rivals, 3, (some) => factLines(some, item.group))),
    firstFew(item.sources, shown, (sources) => make("div.sources", sources.map((source) => sourceView(item, source, display)))),
    make("div.tables", spansView(currentSource(item)), originView(item, currentSource(item))),
    timelineView(item.group, item),
  ];
}
