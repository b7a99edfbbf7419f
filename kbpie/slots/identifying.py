"""KB or NIL ids for the entities and fillers of one document."""

from dataclasses import replace

from kbpie import linking
from kbpie.annotate.text import Mention
from kbpie.corpus import Document
from kbpie.linking import Link, Linker
from kbpie.slots.fact import Fact
from kbpie.slots.finding import Finding

_SURE_LINK = 0.7
_LINK_TYPES = {"PER": "PER", "ORG": "ORG", "CITY": "GPE", "STATE": "GPE", "COUNTRY": "GPE"}


class Identifier:
    """Without a linker, facts get no ids."""

    def __init__(self, document: Document, linker: Linker | None) -> None:
        self.document = document
        self._linker = linker
        self._links: dict[Mention, Link] = {}

    def fact(self, finding: Finding) -> Fact:
        """A filler that is no name, such as a title or a date, has no id."""
        fact = finding.to_fact(self.document)
        if self._linker is None:
            return fact
        entity = self.link(finding.entity.mention)
        filler = entity if finding.as_written else self.link(finding.filler.mention)
        return replace(fact, entity_id=entity.id if entity else None, filler_id=filler.id if filler else None)

    def entry(self, mention: Mention) -> str | None:
        """The KB entry that it surely is."""
        link = self.link(mention)
        return link.id if link and not link.is_nil and link.options[0].confidence >= _SURE_LINK else None

    def link(self, mention: Mention) -> Link | None:
        name = mention.entity.name if mention.entity else mention
        if name.form != "name" or self._linker is None:
            return None
        if name not in self._links:
            sought = linking.Mention(name.start, name.end, name.cased, _LINK_TYPES.get(name.type))
            self._links[name] = self._linker.link(self.document, sought)
        return self._links[name]
