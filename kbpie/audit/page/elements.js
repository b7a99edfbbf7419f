// The scripts of this folder are joined into one module, in the order that report.py gives.

const $ = (id) => document.getElementById(id);
const data = JSON.parse($("data").textContent);
const items = data.groups.flatMap((group) =>
  group.items.map((item) =>
    Object.assign(item, {
      group,
      marks: item.marks.map(([role, note, span, clean]) => ({ role, note, span, clean })),
    }),
  ),
);

/** An element such as make("span.dim", "text"). Strings become text nodes, never markup. */
function make(selector, ...children) {
  const [tag, ...classes] = selector.split(".");
  const element = document.createElement(tag);
  element.className = classes.join(" ");
  element.append(...children.filter(Boolean));
  return element;
}

function button(selector, onclick, ...children) {
  return Object.assign(make(selector, ...children), { onclick });
}

const number = (count) => count.toLocaleString("en");
const counted = (count, noun) => `${number(count)} ${noun}${count === 1 ? "" : "s"}`;
const slotName = (slot) => slot.replace(/^\w+:/, "").replaceAll("_", " ");
const valueOf = ({ filler = "", organisation }) => (organisation ? `${filler} at ${organisation}` : filler);

function notify(message) {
  $("notice").textContent = message;
}
