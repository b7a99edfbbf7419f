"""The KB; candidates, ranking and NIL clustering."""

from kbpie.linking.kb.knowledge_base import KnowledgeBase
from kbpie.linking.kb.opening import build_kb, open_kb
from kbpie.linking.link import Link
from kbpie.linking.linker import Linker
from kbpie.linking.mention import Mention

__all__ = ["KnowledgeBase", "Link", "Linker", "Mention", "build_kb", "open_kb"]
