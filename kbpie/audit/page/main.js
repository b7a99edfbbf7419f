// The page's state, and what keys and clicks do to it.

let shown = [];
let chosen = null;
let showsRaw = false;
const list = new FactList(choose);

function choose(item, focus = item?.marks[0]) {
  chosen = item;
  if (item && !shown.includes(item)) {
    $("filters").reset();
    return applyFilters();
  }
  list.reveal(item);
  showDetail(item, showsRaw, { choose, judge, showRaw }, focus);
  showProgress();
}

/** A judged fact stays in the list until the filters change, so that a slip can be put right. */
function applyFilters() {
  shown = matchingItems();
  list.fill(shown);
  const flagged = shown.filter((item) => item.flags.length).length;
  const part = shown.length < items.length ? `${number(shown.length)} of ` : "";
  $("count").replaceChildren(part + counted(items.length, "fact"));
  if (flagged) $("count").append(" ", make("span.flag", `${number(flagged)} flagged`));
  choose(shown.includes(chosen) ? chosen : shown[0]);
}

function move(step) {
  choose(shown[shown.indexOf(chosen) + step] ?? chosen);
}

function moveToOpen() {
  const next = shown.indexOf(chosen) + 1;
  choose([...shown.slice(next), ...shown.slice(0, next)].find((item) => hasStatus(item, "open")) ?? chosen);
}

function judge(verdict) {
  if (!chosen) return;
  setVerdict(chosen.id, verdict);
  move(verdict ? 1 : 0);
}

function showRaw(raw, focus) {
  showsRaw = raw;
  choose(chosen, focus);
}

const KEYS = {
  j: () => move(1),
  k: () => move(-1),
  arrowdown: () => move(1),
  arrowup: () => move(-1),
  a: () => judge("accept"),
  r: () => judge("reject"),
  u: () => judge(null),
  n: moveToOpen,
  d: () => showRaw(!showsRaw),
  "/": () => filters.text.select(),
};

addEventListener("keydown", (event) => {
  const key = event.key.toLowerCase();
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  if (event.target.matches("input")) {
    if (key !== "enter" && key !== "escape") return;
    $("list").focus();
  } else if (key in KEYS && !(event.target.matches("select") && key.startsWith("arrow"))) {
    // A key held down must not judge facts that nobody has read.
    if (!(event.repeat && "ar".includes(key))) KEYS[key]();
  } else return;
  event.preventDefault();
});
addEventListener("storage", () => {
  loadVerdicts();
  choose(chosen);
});
addEventListener("beforeunload", (event) => hasUnsavedVerdicts && event.preventDefault());

$("filters").oninput = applyFilters;
$("export").onclick = exportVerdicts;
$("import").onclick = () => $("import-file").click();
$("import-file").onchange = async ({ target }) => {
  if (target.files.length) await importVerdicts(target.files[0]);
  target.value = "";
  applyFilters();
};

loadVerdicts();
offerFilters();
applyFilters();
