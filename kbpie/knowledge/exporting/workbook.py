"""An Excel workbook, with a sheet for each of the public tables."""

from collections.abc import Iterator
from itertools import chain, count, islice
from sqlite3 import Connection
from typing import IO, Any

from openpyxl import Workbook
from openpyxl.cell import WriteOnlyCell
from openpyxl.styles import Font
from openpyxl.utils import get_column_letter

from kbpie.knowledge.exporting.text import xml_text

_MOST_ROWS = 1_048_575
_LONGEST_CELL = 32_767
_WIDTHS = {
    "justification": 100,
    "sentence": 100,
    "name": 36,
    "entity": 36,
    "filler": 36,
    "slot": 32,
    "organisation": 36,
}
_ROLES = """(SELECT group_concat(role.key || ': ' || json_extract(one.value, '$.value'), '; ')
    FROM json_each(roles) AS role, json_each(role.value) AS one)"""
_SHEETS = {
    "Entities": """SELECT id, name, type, documents,
        (SELECT group_concat(value, '; ') FROM json_each(other_names)) AS other_names, kb_id
        FROM entities ORDER BY documents DESC, name, id""",
    "Facts": f"""SELECT facts.id, name AS entity, slot, filler, organisation, status, {_ROLES} AS roles,
        confidence, support, t1, t2, t3, t4, held, conflict, verdict, entity_id, filler_id
        FROM facts JOIN entities ON entities.id = entity_id ORDER BY name, entity_id, slot, facts.id""",
    "Sources": """SELECT fact_id, stated_entity AS entity, stated_slot AS slot, stated_filler AS filler,
        docid, date, justification, rule, stated_status AS status, stated_confidence AS confidence,
        entity_offsets, filler_offsets, justification_offsets, source FROM sources ORDER BY fact_id, docid""",
    "Mentions": "SELECT name, entity_id, docid, sentence, offsets FROM mentions ORDER BY name, docid",
}


def write(db: Connection, stream: IO[bytes]) -> None:
    """A table that outgrows a sheet goes on in the next."""
    book = Workbook(write_only=True)
    for title, query in _SHEETS.items():
        rows = db.execute(query)
        headings = [column[0] for column in rows.description]
        for number in count(1):
            first = list(islice(rows, 1))
            if number > 1 and not first:
                break
            sheet = book.create_sheet(title if number == 1 else f"{title} {number}")
            _fill(sheet, headings, chain(first, islice(rows, _MOST_ROWS - 1)))
    book.save(stream)


def _fill(sheet: Any, headings: list[str], rows: Iterator[tuple[object, ...]]) -> None:
    for number, heading in enumerate(headings, 1):
        sheet.column_dimensions[get_column_letter(number)].width = _WIDTHS.get(heading, 16)
    sheet.freeze_panes = "A2"
    sheet.auto_filter.ref = f"A:{get_column_letter(len(headings))}"
    header = [_cell(sheet, heading) for heading in headings]
    for cell in header:
        cell.font = Font(bold=True)
    sheet.append(header)
    for row in rows:
        sheet.append([_cell(sheet, value) if isinstance(value, str) else value for value in row])


def _cell(sheet: Any, text: str) -> Any:
    """Typed as text, or what begins with = would be a formula."""
    cell = WriteOnlyCell(sheet, xml_text(text)[:_LONGEST_CELL])
    cell.data_type = "s"
    return cell
