"""The KB; candidates, ranking and NIL clustering."""

from kbpie.linking.kb.entry import Entry
from kbpie.linking.kb.knowledge_base import KnowledgeBase
from kbpie.linking.kb.opening import build_kb, open_kb
from kbpie.linking.link import Link, Option
from kbpie.linking.linker import Linker
from kbpie.linking.mention import Mention

__all__ = ["Entry", "KnowledgeBase", "Link", "Linker", "Mention", "Option", "build_kb", "open_kb"]
