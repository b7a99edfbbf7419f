// The page's state: which list is shown, and which of its entries.

const VIEWS = {
  entities: { name: "Entities", nouns: ["entity", "entities"], entries: groups, rowOf: entityRow, detailOf: profileView },
  facts: { name: "Facts", nouns: ["fact"], entries: items, rowOf: factRow, detailOf: factView, headingOf: (item) => item.group },
  conflicts: { name: "Conflicts", nouns: ["fact in conflict", "facts in conflict"], entries: [...conflicts.values()].flat(), rowOf: factRow, detailOf: factView, headingOf: (item) => item.conflict },
  doubts: { name: "Merges", nouns: ["doubtful merge"], entries: doubts, rowOf: doubtRow, detailOf: doubtView },
};
const list = new List();
const display = { source: null, showsRaw: false, focus: null };
/** Where the reader has been, by the number in the browser's history. */
const places = [];
let view = null;
let found = [];
let shown = [];
let chosen = null;

const currentSource = (item) => (item.sources.includes(display.source) ? display.source : item.sources[0]);

/** A judged fact stays in the list until the filters change, so that a slip can be put right. */
function applyFilters(wanted = chosen) {
  found = searched(view.entries);
  shown = inOrder(passingMenus(found));
  list.fill(shown, view.rowOf, filters.order.value ? null : view.headingOf);
  showCounts(found, view);
  choose(shown.includes(wanted) ? wanted : shown[0]);
}

/** Opens at the words to be judged, wherever the last entry was scrolled to. */
function choose(entry, focus) {
  chosen = view.last = entry;
  list.reveal(entry);
  display.focus = focus ?? (entry?.sources && marksOf(currentSource(entry))[0]);
  const nothing = view.entries.length ? `No ${view.nouns[0]} matches these filters.` : `There is no ${view.nouns[0]}.`;
  const detail = $("detail");
  detail.replaceChildren(...(entry ? view.detailOf(entry, display).filter(Boolean) : [make("p.empty", nothing)]));
  detail.scrollTop = 0;
  detail.style.scrollPaddingTop = `${detail.firstChild.offsetHeight + 16}px`;
  const raw = detail.querySelector(".raw");
  if (raw) revealMark(raw, display.focus);
  const words = [".filler", ".entity"].map((role) => detail.querySelector(`.current .context ${role}:not(.second)`));
  (raw ?? words.find(Boolean))?.scrollIntoView({ block: "nearest" });
}

function showSource(source, showsRaw, focus) {
  Object.assign(display, { source, showsRaw });
  choose(chosen, focus);
}

function show(target, entry, entity = null) {
  clearFilters();
  if (view !== target) offerFilters(target.entries);
  [view, onlyEntity] = [target, entity];
  for (const tab of $("views").children) pressed(tab, tab.view === view);
  applyFilters(entry);
}

/** The browser's Back button returns from it. */
function go(target, entry, entity) {
  places[history.state] = [view, chosen, onlyEntity];
  history.pushState(places.push([target, entry, entity]) - 1, "");
  show(target, entry, entity);
}

function openFact(item) {
  if (shown.includes(item)) choose(item);
  else go(VIEWS.facts, item, item.group);
}

function openEntity(group) {
  if (isKnowledgeBase) go(VIEWS.entities, group);
  else go(view, chosen, group);
}

function move(step) {
  choose(shown[shown.indexOf(chosen) + step] ?? chosen);
}

function moveToOpen() {
  const next = shown.indexOf(chosen) + 1;
  const isOpen = (entry) => (entry.items ?? [entry]).some((subject) => !verdictOf(subject));
  choose([...shown.slice(next), ...shown.slice(0, next)].find(isOpen) ?? chosen);
}

function countVerdicts() {
  showProgress();
  showCounts(found, view);
}

function judge(verdict) {
  if (!chosen?.choices) return;
  notify();
  if (!verdict && chosen.recorded) notify("The database holds a verdict. `kbpie correct --undo` removes it.");
  setVerdicts([[chosen, verdict]]);
  countVerdicts();
  move(verdict ? 1 : 0);
}

/** Undo and redo lead to the entry that they changed. */
function revert(from, to, word) {
  const subjects = stepBack(from, to);
  notify(subjects.length ? `${word} ${counted(subjects.length, "verdict")}.` : "Nothing to take back.");
  const subject = subjects.length === 1 ? subjects[0] : chosen;
  if (!subject || shown.includes(subject)) choose(subject);
  else go(subject.sides ? VIEWS.doubts : VIEWS.facts, subject);
  countVerdicts();
}
