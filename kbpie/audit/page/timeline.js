// An entity's dated facts on one axis, without those that were rejected.

const BOUNDS = ["T1", "T2", "T3", "T4"];
const TIMELINE_ROWS = 200;
const YEARS_PER_TICK = [1, 2, 5, 10, 20, 50, 100, 200, 500, 1000, 2000];
const LEGEND = { event: "happened", certain: "surely held", possible: "may have held", "open-end": "no end or start known" };

const yearOf = (day) => (day ? +day.slice(0, 4) + (day.slice(5, 7) - 1) / 12 + (day.slice(8) - 1) / 372 : null);
const yearsOf = (item) => (item.years ??= BOUNDS.map((bound) => yearOf(item.period?.[bound])));
const knownYears = (item) => yearsOf(item).filter((year) => year !== null);
const isEvent = ({ T1, T2, T3, T4 }) => T1 && T4 && !T2 && !T3;

function datesInWords(period) {
  if (isEvent(period)) return between(period.T1, period.T4);
  const ends = { begins: between(period.T1, period.T2), ends: between(period.T3, period.T4) };
  return Object.entries(ends).filter(([, days]) => days).map((end) => end.join(" ")).join("; ");
}

/** One row for each distinct dated fact, by date. */
function timelineView(group, chosen) {
  const identity = (item) => (item.dated ??= JSON.stringify([item.fact.slot, valueOf(item.fact), statusOf(item.fact), item.period]));
  const dated = [...group.items, chosen].filter((item) => item?.period && knownYears(item).length && isStanding(item));
  const distinct = [...new Map(dated.map((item) => [identity(item), item])).values()];
  if (!distinct.length) return null;
  for (const item of distinct) item.from ??= Math.min(...knownYears(item));
  distinct.sort((a, b) => a.from - b.from);
  const legend = Object.entries(LEGEND).map(([kind, words]) => make("span", make("span.track", make(`i.${kind}`)), words));
  return section("timeline", "Timeline", make("div.legend", legend), firstFew(distinct, TIMELINE_ROWS, (shown) => periodsView(shown, chosen)));
}

function periodsView(shown, chosen) {
  const earliest = Math.floor(shown[0].from);
  const latest = Math.floor(shown.reduce((year, item) => Math.max(year, ...knownYears(item)), earliest)) + 1;
  const room = (latest - earliest) / 10;
  const share = (year) => (100 * (year - earliest + room)) / (latest - earliest + 2 * room);
  const placed = (selector, from, to = from, text = "") => {
    const element = make(selector, text);
    Object.assign(element.style, { left: `${share(from)}%`, width: `${share(to) - share(from)}%` });
    return element;
  };
  const step = YEARS_PER_TICK.find((size) => (latest - earliest) / size <= 5);
  const ticks = [];
  for (let year = Math.ceil(earliest / step) * step; year <= latest; year += step) ticks.push(year);

  const rows = shown.map((item) => {
    const [t1, t2, t3, t4] = yearsOf(item);
    const [from, to] = [item.from, Math.max(...knownYears(item))];
    const track = make(
      "span.track",
      ticks.map((year) => placed("i.grid", year)),
      t1 === null && placed("i.open-start", from - room, from),
      t4 === null && placed("i.open-end", to, to + room),
      placed(isEvent(item.period) ? "i.event" : "i.possible", from, to),
      t2 !== null && t3 !== null && t2 <= t3 && placed("i.certain", t2, t3),
    );
    const label = make("span.label", make("span.dim", slotLabel(item.fact.slot)), " ", valueOf(item.fact), " ", statusBadge(item.fact));
    const row = button(`button.period${item === chosen ? ".chosen" : ""}`, () => openFact(item), label, track);
    return titled(row, `${label.textContent.trim()}\n${datesInWords(item.period)}`);
  });
  const axis = make("span.track", ticks.map((year) => placed("span.tick", year, year, String(year))));
  return make("div", make("div.period", make("span"), axis), rows);
}
