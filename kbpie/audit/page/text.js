// A document's text with a fact's marks on it.

const RAW_WINDOW = 20000;

/** Offsets count code points, and a string's indices do not once it holds an emoji. */
class CodePoints {
  constructor(text) {
    this.units = /[\ud800-\udfff]/.test(text) ? Array.from(text) : text;
    this.length = this.units.length;
  }

  slice(start, end) {
    const part = this.units.slice(start, end);
    return Array.isArray(part) ? part.join("") : part;
  }
}

function documentOf(item) {
  const source = data.documents[item.document];
  return (source.indexed ??= { raw: new CodePoints(source.raw), text: new CodePoints(source.text) });
}

const cleanRange = (mark) => mark.clean;
const rawRange = ({ span }) => [span[0], span[1] + 1];

function textOf(item, mark) {
  const { raw, text } = documentOf(item);
  return text.slice(...cleanRange(mark)) || raw.slice(...rawRange(mark));
}

function marked(text, start, end, marks, rangeOf) {
  const edges = marks.flatMap(rangeOf).filter((edge) => start < edge && edge < end);
  const cuts = [...new Set([start, end, ...edges])].sort((a, b) => a - b);
  return cuts.slice(1).map((right, index) => {
    const left = cuts[index];
    const mark = marks.findLast((one) => rangeOf(one)[0] <= left && right <= rangeOf(one)[1]);
    if (!mark) return text.slice(left, right);
    const element = make(`mark.${mark.role}${mark.note ? ".second" : ""}`, text.slice(left, right));
    element.dataset.start = left;
    element.title = `${mark.note || mark.role} ${mark.span.join("-")}`;
    return element;
  });
}

function contextView(item) {
  const { text } = documentOf(item);
  const ellipsis = (position) => (["", "\n"].includes(text.slice(position, position + 1)) ? "" : "…");
  const paragraphs = item.passages.map(([start, end]) => {
    const pieces = marked(text, start, end, item.marks, cleanRange);
    return Object.assign(make("p", start && ellipsis(start - 1), ...pieces, ellipsis(end)), { dir: "auto" });
  });
  return make("div.context", ...(paragraphs.length ? paragraphs : ["No span lies in the document's text."]));
}

/** The raw text, each line after its offset. A very long document opens around the mark in focus. */
function rawView(item, focus, reach = RAW_WINDOW) {
  const { raw } = documentOf(item);
  const centre = focus?.span[0] ?? 0;
  const [first, last] = [Math.max(centre - reach, 0), Math.min(centre + reach, raw.length)];
  const view = make("div.raw");
  for (let start = first; start < last; ) {
    const end = Math.min(raw.units.indexOf("\n", start) + 1 || last, last);
    const line = make("div.line", make("span", ...marked(raw, start, end, item.marks, rawRange)));
    line.dataset.offset = start;
    view.append(line);
    start = end;
  }
  if (last - first < raw.length) {
    const showAll = () => {
      const whole = rawView(item, focus, Infinity);
      view.replaceWith(whole);
      revealMark(whole, focus);
    };
    view.prepend(button("button.more", showAll, `Show all ${number(raw.length)} characters`));
  }
  return view;
}

function revealMark(view, focus) {
  const mark = focus && view.querySelector(`[data-start="${focus.span[0]}"]`);
  if (mark) view.scrollTop = mark.offsetTop - view.clientHeight / 3;
}
