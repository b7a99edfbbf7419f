"""In which organisation a post is held, where the sentence does not say: "Union president Bo Park said"."""

from collections import defaultdict
from itertools import islice, takewhile

from kbpie.annotate.coreference.choosing import Choice
from kbpie.annotate.coreference.discourse import Discourse, is_named, stand_in
from kbpie.annotate.coreference.grammar import ORGANISATION, PERSON, entity_of, linked, premodifiers
from kbpie.annotate.coreference.profiles import Profiles, lemmas_of
from kbpie.annotate.syntax.noun_phrases import first_conjunct
from kbpie.annotate.syntax.tags import ADHERENTS, is_date, is_noun, is_person, is_title, may_be_organisation
from kbpie.annotate.text import Edge, Entity, Node, Sentence

_MOST_CANDIDATES = 100


class WhosePost:
    """Gives each such post an `employer`, and the key UNPLACED."""

    def __init__(self, discourse: Discourse, profiles: Profiles) -> None:
        self._discourse, self._profiles, self._lemmas = discourse, profiles, discourse.lemmas
        self._lemma = discourse.english.tokenizer.lemma
        self._by_word: dict[str, list[Entity]] = defaultdict(list)
        self._open: dict[Sentence, list[tuple[Entity, Node, bool]]] = defaultdict(list)
        """Each post that may lack an organisation, after its holder. True if it stands beside the name."""
        self._stated: dict[Entity, set[str]] = defaultdict(set)
        """By person: the lemmas of the posts whose organisation the document names."""

    def survey(self, sentences: list[Sentence]) -> None:
        for sentence in sentences:
            for name in sentence.nodes:
                if name.out and name.is_name and (person := entity_of(name, PERSON)):
                    self._sort_posts(sentence, name, person)

    def _sort_posts(self, sentence: Sentence, name: Node, person: Entity) -> None:
        is_placed = any(may_be_organisation(edge.child) for edge in _said_of(name))
        for post in linked(name, "is"):
            if not is_title(post) and post.lemma not in self._lemmas["unit_head"]:
                continue
            after = sentence.nodes[post.index + 1 : post.index + 3]  # "Ann Lee, Design Lead, Zentara"
            bodies = [edge.child for edge in _said_of(post)] + (
                after[1:] if after and after[0].word == "," else []
            )
            if is_placed or any(body is not name and may_be_organisation(body) for body in bodies):
                self._stated[person].add(post.lemma)
            else:
                self._open[sentence].append((person, post, "appos" in (first_conjunct(post).dep, name.dep)))

    def supply(self, sentence: Sentence) -> None:
        discourse = self._discourse
        for person, post, is_apposed in self._open.get(sentence, ()):
            # A release tells of its people's other posts too.
            is_known = post.lemma in self._stated[person] if discourse.own else self._stated[person]
            is_earlier = not is_apposed and not discourse.words["earlier_job_word"].isdisjoint(
                sentence.lowers
            )
            if is_earlier or any(map(self._places, _said_of(post))):
                continue
            choice = self._listed_under(sentence, post)
            choice = choice or (None if is_known else self._choose(sentence, post, is_apposed))
            if (
                choice
                and is_named(choice.entity)
                and choice.certainty >= discourse.certainties["least-topic"]
            ):
                name = choice.entity.name_nearest(sentence)
                post.employer = stand_in(name, choice.certainty, "unstated-employer")
                post.keys |= {"UNPLACED"}

    def _places(self, edge: Edge) -> bool:
        """True of the modifiers in "its chief", "the Dutch envoy" and "a clerk at a bank"."""
        other = edge.child
        if other.is_name or other.referent or other.tag == "PRP$" or not ADHERENTS.isdisjoint(other.keys):
            return True
        if other.lemma in self._lemmas["board_noun"]:
            return bool(other.out)
        return edge.via is not None and is_noun(other) and bool(other.out or other.child("det", "poss"))

    def _choose(self, sentence: Sentence, post: Node, is_apposed: bool) -> Choice | None:
        discourse, heads = self._discourse, self._lemmas["portfolio_head"]
        modifiers = {
            self._lemma(sentence.lower(post.first - 1)),
            *(part.lemma for part in premodifiers(post)),
        }
        own_words = map(self._lemma, sentence.lowers[post.first : post.last - 1])
        if not self._lemmas["lesser_body"].isdisjoint((*modifiers, *own_words)) and post.lemma not in heads:
            return None
        nouns = modifiers & self._lemmas["employing_noun"]
        is_anyones = bool(nouns) or not post.keys.isdisjoint(self._lemmas["post_of_any_body"])
        kinds, own = self._kinds(post, nouns), discourse.own and discourse.own.entity
        is_staff = not nouns and self._is_staff(post)
        if (own or discourse.has_corporate_voice) and (is_staff or not kinds):
            unquoted = takewhile(lambda node: node.word != '"', reversed(sentence.nodes[: post.index]))
            named = {entity_of(node, ORGANISATION) for node in unquoted if node.is_name}
            return discourse.own if (is_staff or is_anyones) and named <= {None, own} else None
        alike = self._of_kind(sentence, post, kinds) if kinds else []
        if not (alike if kinds else is_anyones):
            return None
        ballot, candidates = discourse.ballot("topic", ORGANISATION, also=alike)
        for entity in candidates:
            is_alike = entity in alike
            ballot.vote_if(
                entity,
                {
                    "of-the-kind": is_alike,
                    "other-kind": kinds and not is_alike,
                    "a-thing": not is_named(entity),
                },
            )
        ballot.vote_if(None, {"post-apart-from-name": not is_apposed})
        return ballot.decide(sentence, post.first, post.last) if candidates else None

    def _listed_under(self, sentence: Sentence, post: Node) -> Choice | None:
        """Acme, for the last post of "Acme's chairman Ann Lee and treasurer Bo Park"."""
        is_officer = self._is_staff(post) or not post.keys.isdisjoint(self._lemmas["post_of_any_body"])
        before = takewhile(self._is_in_list, reversed(sentence.nodes[: post.index] if is_officer else ()))
        for title in filter(is_title, before):
            for part in premodifiers(title):
                if owner := entity_of(part, ORGANISATION):
                    return Choice(owner, self._discourse.certainties["listed-post"])
        return None

    def _is_in_list(self, node: Node) -> bool:
        is_joint = node.word == "," or node.lemma in self._lemmas["list_conjunction"]
        is_praise = node.tag == "JJ" and not node.mention and node.lemma not in self._lemmas["former_word"]
        is_praise |= node.word in self._discourse.words["rank_word"]
        return is_joint or is_praise or is_title(node) or is_person(node)

    def _is_staff(self, post: Node) -> bool:
        is_before_name = post.head is not None and post.head.index > post.index
        is_of_state = is_before_name and post.lemma in self._lemmas["head_of_state"]
        return not is_of_state and not post.keys.isdisjoint(self._lemmas["staff_post"])

    def _kinds(self, post: Node, nouns: set[str]) -> set[str]:
        """The nouns for the bodies that have such a post, or none if any may."""
        english = self._discourse.english
        nouns = nouns or {noun for key in lemmas_of(post) for noun in english.bodies_by_post.get(key, ())}
        specific = nouns - self._lemmas["generic_organisation_noun"]
        return {kind for noun in specific for kind in english.organisation_synonyms.get(noun, (noun,))}

    def _of_kind(self, sentence: Sentence, post: Node, kinds: set[str]) -> list[Entity]:
        """The latest met. A minister's ministry is named for the same things, anywhere in the document."""
        heads = self._lemmas["portfolio_head"]
        bodies = list(islice(reversed(self._discourse.latest), _MOST_CANDIDATES))
        if post.lemma in heads:
            remit = set(map(self._lemma, sentence.lowers[post.first : post.last]))
            words = sorted(remit - heads - self._lemmas["function_word"])
            bodies = [one for word in words for one in self._named_with(sentence, word)[:_MOST_CANDIDATES]]
        named = (one for one in dict.fromkeys(bodies) if one.type == ORGANISATION and is_named(one))
        return [one for one in named if kinds & self._profiles.said_of(one)]

    def _named_with(self, sentence: Sentence, lemma: str) -> list[Entity]:
        """The document's organisations that have this word in their names."""
        if not self._by_word:
            names = (name for other in sentence.siblings for name in other.mentions)
            for entity in dict.fromkeys(name.entity for name in names):
                if entity and entity.type == ORGANISATION:
                    for word in entity.name.words:
                        self._by_word[self._lemma(word.lower())].append(entity)
        return self._by_word[lemma]


def _said_of(node: Node) -> list[Edge]:
    return [edge for edge in node.out if edge.label != "is" and not is_date(edge.child)]
