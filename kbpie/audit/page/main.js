// What keys and clicks do.

const undo = () => revert(done, undone, "Undid");
const redo = () => revert(undone, done, "Redid");

function toggleWholeDocument() {
  if (!chosen?.sources) return;
  const source = currentSource(chosen);
  if (hasWholeDocument(source)) showSource(source, !display.showsRaw);
  else notify("This page holds only the passages cited. `kbpie audit --whole-documents` adds the rest.");
}

function toggleEntity() {
  if (chosen?.group) go(VIEWS.facts, chosen, onlyEntity ? null : chosen.group);
  else if (chosen?.items?.length) go(VIEWS.facts, null, chosen);
}

function scrollDetail(pages) {
  const pane = $("detail").querySelector(".raw") ?? $("detail");
  pane.scrollTop += pages * 0.8 * pane.clientHeight;
}

function showAll() {
  clearFilters();
  applyFilters();
}

const KEYS = {
  j: () => move(1),
  k: () => move(-1),
  arrowdown: () => move(1),
  arrowup: () => move(-1),
  pagedown: () => scrollDetail(1),
  pageup: () => scrollDetail(-1),
  a: () => judge(chosen?.choices?.[0]),
  r: () => judge(chosen?.choices?.[1]),
  c: () => judge(null),
  u: undo,
  n: moveToOpen,
  d: toggleWholeDocument,
  e: toggleEntity,
  x: showAll,
  "/": () => filters.text.select(),
};

function actionOf(event) {
  const key = event.key.toLowerCase();
  const isField = event.target.matches?.("input, select");
  if (event.altKey) return null;
  if (event.ctrlKey || event.metaKey) return key === "z" && !event.target.matches?.("input") ? (event.shiftKey ? redo : undo) : null;
  if (isField) return key === "escape" || (key === "enter" && event.target.matches("input")) ? () => $("list").focus() : null;
  if (key.startsWith("arrow") && event.target.matches?.(".raw")) return null;
  // A key held down must not judge facts that nobody has read.
  return event.repeat && /^[arcu]$/.test(key) ? null : KEYS[key];
}

function refresh() {
  showProgress();
  applyFilters();
}

let isPointing = false;
addEventListener("pointerdown", () => (isPointing = true));
addEventListener("keydown", (event) => {
  isPointing = false;
  const action = actionOf(event);
  if (!action) return;
  event.preventDefault();
  action();
});
addEventListener("storage", () => {
  loadVerdicts();
  countVerdicts();
  choose(chosen);
});
addEventListener("beforeunload", (event) => hasUnsavedVerdicts && event.preventDefault());
addEventListener("popstate", ({ state }) => places[state] && show(...places[state]));

$("filters").oninput = ({ target }) => {
  applyFilters(target === filters.order ? null : chosen);
  if (isPointing && target.matches("select")) $("list").focus();
};
$("filters").onsubmit = (event) => event.preventDefault();
$("clear").onclick = showAll;
$("only").onclick = () => {
  onlyEntity = null;
  applyFilters();
};
$("undo").onclick = undo;
$("export").onclick = exportVerdicts;
$("import").onclick = () => $("import-file").click();
$("import-file").onchange = async ({ target }) => {
  if (target.files.length) await importVerdicts(target.files[0], refresh);
  target.value = "";
};

for (const each of isKnowledgeBase ? Object.values(VIEWS) : []) {
  const tab = button("button.tab", () => go(each, each.last), each.name, make("span.figure", number(each === VIEWS.conflicts ? conflicts.size : each.entries.length)));
  $("views").append(Object.assign(tab, { view: each }));
}
$("whole-key").hidden = !data.documents.some((document) => "raw" in document);
history.replaceState(0, "");
loadVerdicts();
showProgress();
show(isKnowledgeBase ? VIEWS.entities : VIEWS.facts);
