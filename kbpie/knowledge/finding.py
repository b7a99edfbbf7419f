"""From what a user types to the entities that it may mean."""

from sqlite3 import Connection

from kbpie.errors import KbpieError, Problem, counted, error
from kbpie.knowledge import queries
from kbpie.knowledge.corrections import Anchor
from kbpie.knowledge.digest import name_key
from kbpie.knowledge.libraries import library_of
from kbpie.knowledge.records import Entity
from kbpie.knowledge.rulings import locate
from kbpie.knowledge.storage import column, value

_LISTED = 10
_MOST_WORDS = 50


class AmbiguousName(KbpieError):
    """Several entities bear the name. Choose one of `candidates` by its id."""

    def __init__(self, name: str, candidates: list[Entity]) -> None:
        lines = [f"{e.id}  {e.name}  ({counted(e.documents, 'document')})" for e in candidates[:_LISTED]]
        advice = "\n    ".join([*lines, "Give an id, or NAME@DOCID. 'kbpie show NAME' describes them."])
        super().__init__(Problem(f"'{name}' may be any of {len(candidates):,} entities", None, advice))
        self.candidates = candidates


def find(db: Connection, given: str) -> list[Entity]:
    """By id, by NAME@DOCID, by a name that a document uses, or else by names that it may stand for."""
    given = given.strip().encode(errors="replace").decode()
    ids = column(
        db,
        "SELECT id FROM entities WHERE id = ?1 UNION SELECT entity_id FROM former_ids WHERE id = ?1",
        given,
    )
    if not ids and (found := mention_of(db, given)):
        ids = column(db, "SELECT entity_id FROM appearances WHERE id = ?", found)
    ids = ids or column(db, "SELECT DISTINCT entity_id FROM appearances WHERE folded = ?", name_key(given))
    if ids and " " not in given and len(ids) > 1:
        ids += _resembling(db, given)
    return queries.entities_with(db, set(ids or _resembling(db, given) or _holding(db, given)))


def find_one(db: Connection, given: str) -> Entity:
    candidates = find(db, given)
    if not candidates:
        raise error(f"no entity is called '{given}'", advice="'kbpie screen' also finds looser matches.")
    if len(candidates) > 1:
        raise AmbiguousName(given, candidates)
    return candidates[0]


def mention_of(db: Connection, given: str) -> int | None:
    """The appearance that NAME@DOCID means. Either part may hold an @."""
    for at in (index for index, character in enumerate(given) if character == "@"):
        name, docid = given[:at].strip(), given[at + 1 :].strip()
        if name and value(db, "SELECT 1 FROM documents WHERE docid = ?", docid):
            if not (found := locate(db, Anchor(docid, name))):
                raise error(f"the document '{docid}' names no '{name}'")
            return found
    return None


def _holding(db: Connection, given: str) -> list[str]:
    """Those with all its words in a name. This reads every name, so it is the last resort."""
    words = name_key(given).split()[:_MOST_WORDS]
    holds = " AND ".join(["instr(' ' || folded || ' ', ?)"] * len(words)) or "0"
    return column(db, f"SELECT DISTINCT entity_id FROM appearances WHERE {holds}", *(f" {w} " for w in words))


def _resembling(db: Connection, given: str) -> list[str]:
    """Those with a variant of the name, or with a fuller one."""
    from kbpie.identity.agreement import Agreement
    from kbpie.identity.forms import Forms
    from kbpie.names import Names

    forms = Forms(Names(library_of(db)))
    agreement = Agreement(forms)
    columns = "SELECT DISTINCT name, type, aliases, entity_id FROM appearances"
    query = (
        f"{columns} WHERE block = ?1 UNION {columns} JOIN reaches ON appearance = id WHERE reaches.block = ?1"
    )
    alike, fuller = [], []
    for type in "PER", "ORG":
        form = forms.of(given, type)
        for block in form.block, *(far for far in form.reaches if form.is_personal and ". " in far):
            for name, own_type, aliases, entity_id in db.execute(query, (block,)):
                if (own_type == "PER") != (type == "PER"):
                    continue
                other = forms.of(name, own_type)
                differences = agreement.between((given, type), (name, own_type))
                if differences is not None and "same-but-part" not in differences:
                    alike.append(entity_id)
                elif (
                    other.words[: len(form.words)] == form.words
                    or f'"{given.casefold()}"' in aliases.casefold()
                ):
                    fuller.append(entity_id)
    return alike or fuller
