// An entity of a knowledge base, and a doubt whether two names mean one.

const FACTS_SHOWN = 60;
const TYPE_WORDS = { PER: "person", ORG: "organisation", NAME: "name" };
const typeInWords = (group) => TYPE_WORDS[group.type] ?? group.type;

/** Facts with their latest source, each a way to its review. Those of other entities begin with the name. */
function factLines(shown, group) {
  const lines = shown.map((item) => {
    const { fact, sources } = item;
    const [latest] = sources;
    const cited = [latest.fact.docid, data.documents[latest.document]?.date, sources.length > 1 && `and ${counted(sources.length - 1, "other source")}`];
    const body = make(
      "span",
      make("span.said", item.group !== group && make("b", item.group.name), make("span.dim", slotLabel(fact.slot)), statusBadge(fact), make("b.value", valueOf(fact)), rolesInWords(fact) && make("span", rolesInWords(fact)), badges(item)),
      make("span.quote", latest.fact.justification),
      make("span.cited", cited.filter(Boolean).join(" · ")),
    );
    return button(`button.fact-line.${verdictOf(item) ?? "open"}`, () => openFact(item), signOf(item), body, make("span.figure", item.confidence));
  });
  return make("div", lines);
}

function doubtLines(shown) {
  const lines = shown.map((doubt) => {
    const body = make("span", make("span.said", make("b", doubtInWords(doubt)), make("span.dim", outcomeInWords(doubt))), make("span.cited", doubt.sides.map(({ docid }) => docid).join(" · ")));
    return button("button.fact-line", () => go(VIEWS.doubts, doubt), signOf(doubt), body);
  });
  return make("div", lines);
}

function profileView(group) {
  const about = [typeInWords(group), counted(group.documents, "document"), group.id, group.kbId].filter(Boolean).join(" · ");
  const review = group.items.length && button("button", () => openFact(group.items.find((item) => !verdictOf(item)) ?? group.items[0]), `Review ${counted(group.items.length, "fact")}`);
  const repeated = new Set(group.items.map(({ fact }) => fact.filler_id));
  const named = group.named.filter((item) => !(repeated.has(item.group.id) && item.fact.filler_id === group.id));
  const facts = (name, heading, shown) => shown.length && section(name, heading, firstFew(shown, FACTS_SHOWN, (some) => factLines(some, group)));
  return [
    make("section.statement", make("h2", group.name, make("span.detail", about)), review),
    group.otherNames.length && make("p.dim", `Also called ${group.otherNames.join("; ")}`),
    graphView(group),
    facts("own", "Facts", group.items),
    facts("named", "Named in the facts of others", named),
    group.doubts.length && section("doubts", "Doubtful merges", firstFew(group.doubts, 5, doubtLines)),
    timelineView(group),
  ];
}

const doubtInWords = ({ sides }) => [...new Set(sides.map(({ name }) => name))].join(" / ");
const outcomeInWords = (doubt) => (doubt.isMerged ? "now one entity" : "now kept apart");

function sideView({ name, docid, date, sentence, entity_id }) {
  const group = groupsById.get(entity_id);
  const at = sentence.indexOf(name);
  const words = at < 0 ? [sentence] : [sentence.slice(0, at), make("mark.entity", name), sentence.slice(at + name.length)];
  const own = (group?.items ?? []).filter((item) => isStanding(item) && item.sources.some(({ fact }) => fact.docid === docid));
  const said = own.map(({ fact }) => make("li", make("span.dim", slotLabel(fact.slot)), " ", valueOf(fact)));
  const about = [docid, date].filter(Boolean).join(" · ");
  const tabs = make("div.tabs", group && button("button.tab.link", () => openEntity(group), group.name), titled(make("span.dim", about), about));
  return make("section.evidence.side", tabs, make("div.context", make("p", words)), said.length && make("ul", said));
}

function doubtView(doubt) {
  const signed = (points) => (points < 0 ? "−" : "+") + Math.abs(points).toFixed(1);
  const reasons = Object.entries(doubt.reasons).map(([reason, points]) => [reason.replaceAll("-", " "), signed(points)]);
  return [
    statementView(doubt, make("mark.entity", doubtInWords(doubt)), make("span.detail", "Do both mean one entity?"), make("span.badge", outcomeInWords(doubt))),
    make("div.tables", doubt.sides.map(sideView)),
    section("origin", "Evidence that they are one", factsTable({ ...Object.fromEntries(reasons), "in all": signed(doubt.score) })),
  ];
}
