"""A post in one sentence and its holder in the next: "... said Peru's envoy. Bo Park added that ..."."""

from kbpie.annotate.coreference.choosing import Choice
from kbpie.annotate.coreference.descriptions import Descriptions, has_name
from kbpie.annotate.coreference.discourse import Discourse, is_named, may_have_gender
from kbpie.annotate.coreference.grammar import PERSON, PLURAL_TAGS, TITLE, entity_of, linked, role_of
from kbpie.annotate.coreference.profiles import Profiles
from kbpie.annotate.text import Entity, Node, Sentence


class NextNames:
    def __init__(self, discourse: Discourse, profiles: Profiles, descriptions: Descriptions) -> None:
        self._discourse, self._profiles, self._descriptions = discourse, profiles, descriptions
        self._open: tuple[Sentence, Node] | None = None
        """The last sentence's one post with no holder."""

    def resolve(self, sentence: Sentence) -> None:
        if self._open and (person := self._introduced(sentence)):
            earlier, post = self._open
            if may_have_gender(person, self._profiles.gender(post)):
                choice = Choice(person, self._discourse.certainties["named-next"])
                self._descriptions.adopt(earlier, post, choice, "next-name")
                self._profiles.describe(person, post)
        posts = [node for node in sentence.nodes if TITLE in node.keys and self._lacks_holder(node)]
        self._open = (sentence, posts[0]) if len(posts) == 1 and sentence.block.kind == "body" else None

    def _lacks_holder(self, post: Node) -> bool:
        """True of "Peru's envoy" and "the head of Acme", which are someone in particular."""
        verb = post.head if post.dep == "dobj" else None
        is_filled = (
            verb is not None and verb.is_asserted and verb.lemma in self._discourse.lemmas["filling_verb"]
        )
        return (
            not post.referent
            and post.tag not in PLURAL_TAGS
            and post.dep not in ("compound", "amod", "nmod", "attr", "oprd")
            and not has_name(post)
            and not (post.head and post.head.head and post.head.head.is_name)  # part of an award's name
            and not any(map(entity_of, linked(post, "is")))
            and not any(edge.label == "as" for edge in post.into)
            and (is_filled or any(owner.mention or owner.referent for owner in linked(post, "of")))
        )

    def _introduced(self, sentence: Sentence) -> Entity | None:
        """The main subject, if it is a full name that is new to the text and comes with no description."""
        for node in sentence.nodes:
            if node.is_name and (person := entity_of(node, PERSON)) and role_of(node) == "main-subject":
                is_new = is_named(person) and min(one.start for one in person.mentions) >= sentence.start
                is_bare = not any(linked(node, "is", "of")) and not node.child("conj") and node.dep != "conj"
                return person if is_new and is_bare and len(person.name.words) > 1 else None
        return None
