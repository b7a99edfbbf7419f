"""GraphML: entities as nodes, the facts between them as edges, and their other facts as attributes."""

from sqlite3 import Connection
from typing import IO

import networkx

from kbpie.knowledge import queries
from kbpie.knowledge.exporting.text import xml_text
from kbpie.knowledge.storage import column
from kbpie.slots.fact import qualifiers


def write(db: Connection, stream: IO[bytes]) -> None:
    graph: networkx.MultiDiGraph[str] = networkx.MultiDiGraph()
    for entity in queries.entities(db):
        name = xml_text(entity.name)
        graph.add_node(entity.id, label=name, name=name, type=entity.type, documents=entity.documents)
    for fact in queries.facts(db, queries.STANDING):
        said = fact.filler + (f" at {fact.organisation}" if fact.organisation else "")
        said += qualifiers(fact.status, fact.roles)
        if not fact.filler_id:
            node = graph.nodes[fact.entity_id]
            node[fact.slot] = "; ".join(filter(None, (node.get(fact.slot), xml_text(said))))
        latest = fact.sources[0].fact
        texts = {
            "label": fact.slot,
            "slot": fact.slot,
            "fact_id": fact.id,
            "filler": said,
            "status": fact.status,
        }
        texts |= {"docid": latest.docid, "justification": latest.justification}
        texts |= {bound: day for bound, day in (fact.period or {}).items() if day}
        attributes = {name: xml_text(text) for name, text in texts.items()}
        for other in column(
            db,
            "SELECT other_id FROM connections WHERE entity_id = ? AND fact_id = ?",
            fact.entity_id,
            fact.id,
        ):
            numbers = {"confidence": fact.confidence, "support": fact.support}
            graph.add_edge(fact.entity_id, other, f"{fact.id}-{other}", **attributes, **numbers)
    networkx.write_graphml(graph, stream)
