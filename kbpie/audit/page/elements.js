// The scripts of this folder are joined into one module, in the order that report.py gives.

const $ = (id) => document.getElementById(id);

/** An element such as make("span.dim", "text"). Strings become text nodes, never markup. */
function make(selector, ...children) {
  const [tag, ...classes] = selector.split(".");
  const element = document.createElement(tag);
  element.className = classes.filter(Boolean).join(" ");
  for (const child of children.flat()) if (child) element.append(child);
  return element;
}

const button = (selector, onclick, ...children) => Object.assign(make(selector, ...children), { onclick });
const titled = (element, title) => Object.assign(element, { title });
const section = (name, heading, ...children) => make(`section.${name}`, make("h3", heading), ...children);

function pressed(element, isPressed) {
  element.setAttribute("aria-pressed", isPressed);
  return element;
}

/** The view of the first few of many things, with a button that puts the view of them all in its place. */
function firstFew(things, few, viewOf) {
  if (things.length <= few) return viewOf(things);
  const view = make("div.few", viewOf(things.slice(0, few)));
  view.append(button("button.link", () => view.replaceWith(viewOf(things)), `Show all ${number(things.length)}`));
  return view;
}

function groupedBy(things, keyOf) {
  const groups = new Map();
  for (const thing of things) groups.get(keyOf(thing))?.push(thing) ?? groups.set(keyOf(thing), [thing]);
  return groups;
}

function notify(...message) {
  $("notice").replaceChildren(...message.filter(Boolean));
}
