// Verdicts on facts and merges. Each is stored under its own id, so two open pages cannot overwrite each other's.

const STORE_PREFIX = `${data.format}/${data.version}/`;
const SIGNS = { accept: "✓", reject: "✕", same: "=", different: "≠" };
const ownVerdicts = new Map();
const done = [];
const undone = [];
let hasUnsavedVerdicts = false;

/** `recorded` is the verdict that a knowledge base holds already. */
const verdictOf = (subject) => ownVerdicts.get(subject.id) ?? subject.recorded;
const isStanding = (item) => verdictOf(item) !== "reject";
const signOf = (subject) => titled(make(`span.sign.${verdictOf(subject) ?? "open"}`, SIGNS[verdictOf(subject)]), verdictOf(subject) ?? "not reviewed");

function loadVerdicts() {
  try {
    for (const { id } of [...items, ...doubts]) ownVerdicts.set(id, localStorage.getItem(STORE_PREFIX + id));
  } catch {
    notify("This browser keeps no verdicts. Export them before you leave.");
  }
}

function storeVerdict(id, verdict) {
  ownVerdicts.set(id, verdict);
  try {
    if (verdict) localStorage.setItem(STORE_PREFIX + id, verdict);
    else localStorage.removeItem(STORE_PREFIX + id);
  } catch {
    hasUnsavedVerdicts = true;
    notify("This browser could not save the verdict. Export before you leave.");
  }
}

/** One step that can be undone, from pairs of a fact or merge and its new verdict. */
function setVerdicts(changes) {
  if (!changes.length) return;
  done.push(swapVerdicts(changes));
  undone.length = 0;
}

/** Gives the changes that would put things back. */
function swapVerdicts(changes) {
  const before = changes.map(([subject]) => [subject, ownVerdicts.get(subject.id) ?? null]);
  for (const [subject, verdict] of changes) storeVerdict(subject.id, verdict);
  return before;
}

/** Takes back the last step of one history onto the other, and gives the subjects that it touched. */
function stepBack(from, to) {
  const changes = from.pop() ?? [];
  if (changes.length) to.push(swapVerdicts(changes));
  return changes.map(([subject]) => subject);
}

function showProgress() {
  const [accepted, rejected] = ["accept", "reject"].map((kind) => items.filter((item) => verdictOf(item) === kind).length);
  const left = items.length - accepted - rejected;
  $("progress-text").textContent = `${number(accepted)} accepted · ${number(rejected)} rejected · ${number(left)} to review`;
  [accepted, rejected].forEach((count, index) => {
    $("progress-bar").children[index].style.width = `${(100 * count) / (items.length || 1)}%`;
  });
  $("undo").disabled = !done.length;
}
