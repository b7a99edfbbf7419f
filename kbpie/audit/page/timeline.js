// An entity's dated facts on one axis: solid where a fact surely holds, pale where it may, fading where open.

const BOUNDS = ["T1", "T2", "T3", "T4"];
const TIMELINE_ROWS = 12;
const YEARS_PER_TICK = [1, 2, 5, 10, 20, 50, 100, 200, 500, 1000, 2000];

const yearOf = (day) => (day ? +day.slice(0, 4) + (day.slice(5, 7) - 1) / 12 + (day.slice(8) - 1) / 372 : null);
const yearsOf = ({ period }) => BOUNDS.map((bound) => yearOf(period?.[bound]));
const knownYears = (item) => yearsOf(item).filter((year) => year !== null);

function between(first, last) {
  if (first && last) return first === last ? first : `between ${first} and ${last}`;
  return first ? `${first} or later` : last && `${last} or earlier`;
}

const periodInWords = ({ T1, T2, T3, T4 }) => ({ "begins (T1, T2)": between(T1, T2), "ends (T3, T4)": between(T3, T4) });

/** One row for each distinct dated fact, by date; those around the chosen one if there are many. */
function timelineItems(chosen) {
  const identity = ({ fact, period }) => JSON.stringify([fact.slot, valueOf(fact), period]);
  const dated = [...chosen.group.items, chosen].filter((item) => knownYears(item).length);
  const distinct = [...new Map(dated.map((item) => [identity(item), item])).values()];
  distinct.sort((a, b) => Math.min(...knownYears(a)) - Math.min(...knownYears(b)));
  const first = Math.min(distinct.indexOf(chosen) - TIMELINE_ROWS / 2, distinct.length - TIMELINE_ROWS);
  return { total: distinct.length, shown: distinct.slice(Math.max(first, 0)).slice(0, TIMELINE_ROWS) };
}

function timelineView(chosen, choose) {
  const { total, shown } = timelineItems(chosen);
  if (!total) return null;
  const years = shown.flatMap(knownYears);
  const [earliest, latest] = [Math.floor(Math.min(...years)), Math.floor(Math.max(...years)) + 1];
  const room = (latest - earliest) / 10;
  const share = (year) => (100 * (year - earliest + room)) / (latest - earliest + 2 * room);
  const placed = (selector, from, to = from, text = "") => {
    const element = make(selector, text);
    Object.assign(element.style, { left: `${share(from)}%`, width: `${share(to) - share(from)}%` });
    return element;
  };
  const step = YEARS_PER_TICK.find((size) => (latest - earliest) / size <= 7);
  const ticks = [];
  for (let year = Math.ceil(earliest / step) * step; year <= latest; year += step) ticks.push(year);

  const rows = shown.map((item) => {
    const [t1, t2, t3, t4] = yearsOf(item);
    const [from, to] = [Math.min(...knownYears(item)), Math.max(...knownYears(item))];
    const isEvent = t2 === null && t3 === null && t1 !== null && t4 !== null;
    const track = make(
      "span.track",
      ...ticks.map((year) => placed("i.grid", year)),
      t1 === null && placed("i.open-start", from - room, from),
      t4 === null && placed("i.open-end", to, to + room),
      placed(isEvent ? "i.event" : "i.possible", from, to),
      t2 !== null && t3 !== null && t2 <= t3 && placed("i.certain", t2, t3),
    );
    const label = make("span.label", make("span.dim", slotName(item.fact.slot)), " ", valueOf(item.fact));
    const row = button(`button.period${item === chosen ? ".chosen" : ""}`, () => choose(item), label, track);
    row.title = label.textContent;
    return row;
  });
  const axis = make("span.track", ...ticks.map((year) => placed("span.tick", year, year, String(year))));
  const part = shown.length < total ? ` (${shown.length} of ${number(total)})` : "";
  return make("section.timeline", make("h3", `Timeline${part}`), ...rows, make("div.period", make("span"), axis));
}
