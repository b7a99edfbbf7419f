// A document's text with a fact's marks on it.

const RAW_WINDOW = 20000;

/** Offsets count code points, and a string's indices do not once it holds an emoji. */
class Excerpt {
  constructor(start, text) {
    this.start = start;
    this.units = /[\ud800-\udfff]/.test(text) ? Array.from(text) : text;
    this.end = start + this.units.length;
  }

  slice(start, end) {
    const part = this.units.slice(start - this.start, end - this.start);
    return Array.isArray(part) ? part.join("") : part;
  }
}

function excerptAt(source, position) {
  const document = data.documents[source.document];
  document.indexed ??= document.excerpts.map((excerpt) => new Excerpt(...excerpt));
  return document.indexed.findLast(({ start }) => start <= position);
}

function marksOf(source) {
  return (source.parsed ??= (source.marks ?? []).map(([role, name, note, span, clean, inMarkup]) => ({ role, name, note, span, clean, inMarkup })));
}

const cleanRange = (mark) => mark.clean;
const rawRange = ({ span }) => [span[0], span[1] + 1];
const textOf = (source, mark) => mark.inMarkup ?? excerptAt(source, mark.clean[0]).slice(...mark.clean);
const hasWholeDocument = (source) => data.documents[source.document]?.raw !== undefined;

/** A stretch under several marks has the classes of them all. */
function marked(excerpt, start, end, marks, rangeOf) {
  const edges = marks.flatMap(rangeOf).filter((edge) => start < edge && edge < end);
  const cuts = [...new Set([start, end, ...edges])].sort((a, b) => a - b);
  return cuts.slice(1).map((right, index) => {
    const left = cuts[index];
    const over = marks.filter((one) => rangeOf(one)[0] <= left && right <= rangeOf(one)[1]);
    if (!over.length) return excerpt.slice(left, right);
    const named = over.filter((mark) => mark.role !== "justification");
    const roles = new Set((named.length ? named : over).map((mark) => mark.role));
    const isSecond = named.length && named.every((mark) => mark.note);
    const element = make(`mark.${[...roles].join(".")}${isSecond ? ".second" : ""}`, excerpt.slice(left, right));
    element.dataset.start = left;
    return titled(element, over.map((mark) => `${mark.note || mark.name} ${mark.span.join("-")}`).join("\n"));
  });
}

function contextView(source) {
  if (source.document === undefined) return make("div.context", source.fact.justification);
  const paragraphs = source.passages.map(([start, end, goesOnBefore, goesOnAfter]) => {
    const pieces = marked(excerptAt(source, start), start, end, marksOf(source), cleanRange);
    return Object.assign(make("p", goesOnBefore && "… ", pieces, goesOnAfter && " …"), { dir: "auto" });
  });
  return make("div.context", paragraphs.length ? paragraphs : "No span lies in the document's text.");
}

/** The raw text, each line after its offset. A very long document opens around the mark in focus. */
function rawView(source, focus, reach = RAW_WINDOW) {
  const document = data.documents[source.document];
  const raw = (document.whole ??= new Excerpt(0, document.raw));
  const centre = focus?.span[0] ?? 0;
  const [first, last] = [Math.max(centre - reach, 0), Math.min(centre + reach, raw.end)];
  const view = Object.assign(make("div.raw"), { tabIndex: 0, ariaLabel: "Text of the document" });
  let start = first;
  for (const [whole, ending] of raw.slice(first, last).matchAll(/[^\r\n]*(\r\n|\r|\n)|[^\r\n]+/g)) {
    const end = start + new Excerpt(0, whole).end;
    const pieces = marked(raw, start, end - (ending?.length ?? 0), marksOf(source), rawRange);
    const line = make("div.line", make(`span${ending?.[0] === "\r" ? ".cr" : ""}`, pieces));
    line.dataset.offset = start;
    view.append(line);
    start = end;
  }
  if (last - first < raw.end) {
    const showAll = () => {
      const whole = rawView(source, focus, Infinity);
      view.replaceWith(whole);
      revealMark(whole, focus);
    };
    view.prepend(button("button.more", showAll, `Show all ${number(raw.end)} characters`));
  }
  return view;
}

function revealMark(view, focus) {
  const mark = focus && view.querySelector(`[data-start="${focus.span[0]}"]`);
  if (mark) view.scrollTop = mark.offsetTop - view.clientHeight / 3;
  if (!$("filters").contains(document.activeElement)) view.focus({ preventScroll: true });
}
