// The list on the left. Only the rows in view exist as elements, so length costs nothing.

const ROW_HEIGHT = 42;
const SPARE_ROWS = 10;

class List {
  rows = [];
  chosen = null;

  constructor() {
    $("list").onscroll = () => this.draw();
    new ResizeObserver(() => this.draw()).observe($("list"));
  }

  /** A heading stands before each run of entries with one `headingOf`. */
  fill(shown, rowOf, headingOf) {
    [this.rows, this.rowOf] = [[], rowOf];
    let heading;
    for (const entry of shown) {
      if (headingOf && headingOf(entry) !== heading?.key) this.rows.push((heading = { key: headingOf(entry), under: [] }));
      heading?.under.push(entry);
      this.rows.push(entry);
    }
    $("rows").style.height = `${this.rows.length * ROW_HEIGHT}px`;
  }

  reveal(entry) {
    this.chosen = entry;
    const list = $("list");
    const top = this.rows.indexOf(entry) * ROW_HEIGHT;
    list.scrollTop = Math.min(Math.max(list.scrollTop, top + 3 * ROW_HEIGHT - list.clientHeight), top - ROW_HEIGHT);
    this.draw();
  }

  draw() {
    const first = Math.max(Math.floor($("list").scrollTop / ROW_HEIGHT) - SPARE_ROWS, 0);
    const count = Math.ceil($("list").clientHeight / ROW_HEIGHT) + 2 * SPARE_ROWS;
    const elements = this.rows.slice(first, first + count).map((row, index) => {
      const element = row.under ? headingRow(row.under) : this.entryRow(row);
      Object.assign(element.style, { top: `${(first + index) * ROW_HEIGHT}px`, height: `${ROW_HEIGHT}px` });
      return element;
    });
    $("rows").replaceChildren(...elements);
  }

  entryRow(entry) {
    const row = Object.assign(this.rowOf(entry), { onclick: () => choose(entry) });
    row.setAttribute("role", "option");
    row.setAttribute("aria-selected", entry === this.chosen);
    return row;
  }
}

const reviewedOf = (some) => titled(make("span.figure", `${number(some.filter(verdictOf).length)}/${number(some.length)}`), "reviewed, of all");

function headingRow(under) {
  const [{ group }] = under;
  const row = button("div.row.heading", () => openEntity(group), make("b", group.name), !isKnowledgeBase && make("span.dim", group.id), reviewedOf(under));
  return titled(row, `${group.name}\nSee this entity alone`);
}

function twoLines(name, value, ...marks) {
  return titled(make("span.lines", make("span.dim.name", name), make("span.second-line", make("span.value", value), ...marks)), `${name}: ${value}`);
}

function factRow(item) {
  const { fact } = item;
  const [label, value] = fact.kind === "linking" ? [fact.query, fact.entity] : [slotLabel(fact.slot), valueOf(fact)];
  const subject = filters.order.value ? `${item.group.name} · ` : "";
  const roles = rolesInWords(fact);
  const bounds = fact.kind === "temporal" ? Object.keys(fact.period).join(" ") : "";
  const lines = twoLines(subject + label, value && roles ? `${value} (${roles})` : value || roles, statusBadge(fact), badges(item));
  return make(`div.row.fact.${verdictOf(item) ?? "open"}`, signOf(item), lines, make("span.figure", item.confidence ?? bounds));
}

function entityRow(group) {
  const hasConflict = group.items.some((item) => item.conflict);
  const about = `${typeInWords(group)} · ${counted(group.documents, "document")}`;
  const lines = twoLines(about, group.name, hasConflict && make("span.badge.warning", "conflict"));
  return make("div.row.entry", make(`span.dot.${group.type}`), lines, group.items.length && reviewedOf(group.items));
}

const doubtRow = (doubt) => make("div.row.entry", signOf(doubt), twoLines(outcomeInWords(doubt), doubtInWords(doubt)));
