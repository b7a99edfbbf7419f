// The chosen fact: its statement, its evidence and where it came from.

function statementView(item, actions) {
  const { fact } = item;
  const verdict = verdicts.get(item.id);
  const verdictButton = (kind, label, done) => {
    const element = button(`button.${kind}`, () => actions.judge(verdict === kind ? null : kind), verdict === kind ? done : label);
    element.setAttribute("aria-pressed", verdict === kind);
    return element;
  };
  const heading = make(
    "h2",
    make("mark.entity", fact.entity ?? fact.query),
    make("span.slot", fact.slot),
    make("mark.filler", fact.filler),
    fact.organisation && make("span.dim", `at ${fact.organisation}`),
  );
  const buttons = make("div.verdict", verdictButton("accept", "Accept", "✓ Accepted"), verdictButton("reject", "Reject", "✕ Rejected"));
  return make("section.statement", heading, buttons);
}

function evidenceView(item, showsRaw, actions, focus) {
  if (item.document === null) return item.fact.justification && make("section.evidence", make("div.context", item.fact.justification));
  const tab = (label, raw) => {
    const element = button("button.tab", () => actions.showRaw(raw), label);
    element.setAttribute("aria-pressed", raw === showsRaw);
    return element;
  };
  const tabs = make("div.tabs", tab("In context", false), tab("Whole document", true), make("span.dim", item.fact.docid));
  return make("section.evidence", tabs, showsRaw ? rawView(item, focus) : contextView(item));
}

function spansView(item, actions) {
  const inOrder = [...item.marks].sort((a, b) => (a.role === "justification") - (b.role === "justification"));
  const rows = inOrder.map((mark) =>
    make(
      "tr",
      make("th", mark.note ? `↳ ${mark.note}` : mark.role),
      make("td.offsets", button("button", () => actions.showRaw(true, mark), mark.span.join("-"))),
      make("td", make(`mark.${mark.role}${mark.note ? ".second" : ""}`, textOf(item, mark))),
    ),
  );
  return rows.length && make("section.spans", make("h3", "Offsets"), make("table", ...rows));
}

function originView(item) {
  const { fact } = item;
  const rows = Object.entries({
    rule: fact.rule,
    "defined at": item.ruleAt,
    confidence: fact.confidence?.toFixed(2),
    ...periodInWords(fact.period ?? {}),
    "KB entry": item.entry,
    query: fact.query,
    "entity id": fact.entity_id,
    "filler id": fact.filler_id,
    source: data.documents[item.document]?.source ?? fact.source,
    "text as extracted": item.flags.length && fact.justification,
  })
    .filter(([, value]) => value)
    .map(([name, value]) => make("tr", make("th", name), make("td", value)));
  return make("section.origin", make("h3", "Origin"), make("table", ...rows));
}

function showDetail(item, showsRaw, actions, focus) {
  if (!item) return $("detail").replaceChildren(make("p.empty", items.length ? "No fact matches these filters." : "This run has no facts."));
  const sections = [
    statementView(item, actions),
    item.flags.length && make("ul.flags", ...item.flags.map((flag) => make("li", flag))),
    evidenceView(item, showsRaw, actions, focus),
    make("div.tables", spansView(item, actions), originView(item)),
    timelineView(item, actions.choose),
  ];
  $("detail").replaceChildren(...sections.filter(Boolean));
  if (showsRaw && item.document !== null) revealMark($("detail").querySelector(".raw"), focus);
}
