// Each verdict is stored under its own fact's id, so two open pages cannot overwrite each other's.

const STORE_PREFIX = `${data.format}/${data.version}/`;
const VERDICTS = ["accept", "reject"];
const verdicts = new Map();
let hasUnsavedVerdicts = false;

function loadVerdicts() {
  try {
    for (const { id } of items) verdicts.set(id, localStorage.getItem(STORE_PREFIX + id));
  } catch {
    notify("This browser keeps no verdicts. Export them before you leave.");
  }
}

function setVerdict(id, verdict) {
  verdicts.set(id, verdict);
  try {
    if (verdict) localStorage.setItem(STORE_PREFIX + id, verdict);
    else localStorage.removeItem(STORE_PREFIX + id);
  } catch {
    hasUnsavedVerdicts = true;
    notify("This browser could not save the verdict. Export before you leave.");
  }
}

function exportVerdicts() {
  const lines = items
    .filter(({ id }) => verdicts.get(id))
    .map(({ id, fact }) => JSON.stringify({ id, verdict: verdicts.get(id), fact }));
  const text = `{"format": "${data.format}", "version": ${data.version}, "verdicts": [\n${lines.join(",\n")}\n]}\n`;
  const href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
  Object.assign(make("a"), { href, download: "verdicts.json" }).click();
  hasUnsavedVerdicts = false;
  notify(`Exported ${counted(lines.length, "verdict")}.`);
}

async function importVerdicts(file) {
  const content = await file.text().then(JSON.parse).catch(() => null);
  if (content?.format !== data.format || content.version !== data.version || !Array.isArray(content.verdicts)) {
    return notify(`${file.name} is not a verdict file of version ${data.version}.`);
  }
  const ids = new Set(items.map(({ id }) => id));
  const known = content.verdicts.filter((review) => ids.has(review?.id) && VERDICTS.includes(review.verdict));
  const others = content.verdicts.length - known.length;
  notify(`Imported ${counted(known.length, "verdict")}${others ? `; ${number(others)} more match no fact here` : ""}.`);
  for (const { id, verdict } of known) setVerdict(id, verdict);
}

function showProgress() {
  const [accepted, rejected] = VERDICTS.map((kind) => items.filter(({ id }) => verdicts.get(id) === kind).length);
  const left = items.length - accepted - rejected;
  $("progress-text").textContent = `${number(accepted)} accepted · ${number(rejected)} rejected · ${number(left)} to review`;
  [accepted, rejected].forEach((count, index) => {
    $("progress-bar").children[index].style.width = `${(100 * count) / (items.length || 1)}%`;
  });
}
