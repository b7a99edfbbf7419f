// The facts by entity. Only the rows in view exist as elements, so length costs nothing.

const ROW_HEIGHT = 32;
const SPARE_ROWS = 10;
const VERDICT_SIGNS = { accept: "✓", reject: "✕" };

class FactList {
  rows = [];
  chosen = null;

  constructor(choose) {
    this.choose = choose;
    $("list").onscroll = () => this.draw();
    new ResizeObserver(() => this.draw()).observe($("list"));
  }

  fill(shown) {
    this.rows = [];
    let heading;
    for (const item of shown) {
      if (item.group !== heading?.group) this.rows.push((heading = { group: item.group, count: 0 }));
      heading.count += 1;
      this.rows.push(item);
    }
    $("rows").style.height = `${this.rows.length * ROW_HEIGHT}px`;
  }

  reveal(item) {
    this.chosen = item;
    const list = $("list");
    const top = this.rows.indexOf(item) * ROW_HEIGHT;
    list.scrollTop = Math.min(Math.max(list.scrollTop, top + 3 * ROW_HEIGHT - list.clientHeight), top - ROW_HEIGHT);
    this.draw();
  }

  draw() {
    const first = Math.max(Math.floor($("list").scrollTop / ROW_HEIGHT) - SPARE_ROWS, 0);
    const count = Math.ceil($("list").clientHeight / ROW_HEIGHT) + 2 * SPARE_ROWS;
    const elements = this.rows.slice(first, first + count).map((row, index) => {
      const element = row.fact ? this.factRow(row) : this.headingRow(row);
      Object.assign(element.style, { top: `${(first + index) * ROW_HEIGHT}px`, height: `${ROW_HEIGHT}px` });
      return element;
    });
    $("rows").replaceChildren(...elements);
  }

  headingRow({ group, count }) {
    return make("div.row.heading", make("b", group.name), make("span.dim", group.id), make("span.figure", number(count)));
  }

  factRow(item) {
    const { fact } = item;
    const verdict = verdicts.get(item.id);
    const [label, value] = fact.kind === "linking" ? [fact.query, fact.entity] : [slotName(fact.slot), valueOf(fact)];
    const bounds = fact.kind === "temporal" ? Object.keys(fact.period).join(" ") : "";
    const row = button(
      `div.row.fact.${verdict ?? "open"}`,
      () => this.choose(item),
      make("span.sign", VERDICT_SIGNS[verdict]),
      make("span.dim.name", label),
      make("span.value", value),
      item.flags.length && make("span.flag", "flagged"),
      make("span.figure", fact.confidence?.toFixed(2) ?? bounds),
    );
    row.title = `${label}: ${value}`;
    row.setAttribute("role", "option");
    row.setAttribute("aria-selected", item === this.chosen);
    return row;
  }
}
