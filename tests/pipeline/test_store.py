import random
import re
from dataclasses import fields, is_dataclass
from pathlib import Path

import pytest
import yaml

from kbpie.annotate import packing
from kbpie.annotate.annotator import Annotator
from kbpie.authoring.search import Search
from kbpie.corpus import text_record
from kbpie.library.digests import ANNOTATION_HOMES, FACT_HOMES
from kbpie.pipeline import annotations
from kbpie.pipeline.engine import Engine, Job, Settings
from kbpie.slots.document_facts import DocumentFacts

CHECKOUT = Path(__file__).parents[2]
TEXTS = [
    "Ann Lee married Bo Park in 1990. She canoodled with Di Evans. Ed Fox is a snarkwright.",
    "Tolland Mills Inc. makes Glimmerol. It is a sister outfit of Verrin Foods Ltd. and sells Zapatol.",
    "YORK, England (AP) - Gil Hart, 54, lives in Leeds. He spooned with Ivy Jones, the mayor of Ripon.",
    "Nothing happened here. " * 70 + "Kay Lund canoodled with Max Noor. Kay Lund hibernates in Oslo.",
    (CHECKOUT / "examples/documents/obituary.txt").read_text(),
]
JOBS = [Job(text_record(text, f"d{number}")) for number, text in enumerate(TEXTS)]


@pytest.fixture(autouse=True)
def empty_store(tmp_path, monkeypatch):
    monkeypatch.setenv("KBPIE_CACHE", str(tmp_path / "cache"))


def rule(id, kind, pattern, gives, **more):
    return {"id": id, kind: pattern, "gives": gives, **more}


COURTED = "<a:PER> $courted with <b:PER>"
CHOICES = {
    "courting": [
        {"rules": [rule("courting", "words", COURTED, "per:spouse(a, b)")]},
        {"rules": [rule("courting", "like", COURTED, "per:siblings(a, b)")]},
        {"rules": [rule("courting", "like", [COURTED, "<a:PER> married <b:PER>"], "per:siblings(a, b)")]},
        {"rules": [rule("courting", "like", COURTED, "per:siblings(a, b)", confidence=0.6)]},
        {"rules": [rule("courting", "like", COURTED, "per:siblings(a, b)", unless={"words": "mayor"})]},
        {"rules": [rule("courting", "like", COURTED, "per:siblings(a, b)", unless={"words": "Oslo"})]},
    ],
    "words": [
        {"lexicons": {"courted": ["spooned"], "tie": ["sister outfit"]}},
        {"lexicons": {"courted": ["spooned", "canoodled"], "tie": ["twin outfit"]}},
        {"lexicons": {"courted": ["canoodled"], "tie": ["sister outfit"], "female_pronoun": ["her"]}},
    ],
    "ties": [{}, {"rules": [rule("ties", "words", "<a:ORG> is a $tie of <b:ORG>", "org:member_of(a, b)")]}],
    "products": [
        {},
        *(
            {
                "types": {"DRUG": {"stock": "aspirin", **found_by}},
                "slots": {"org:makes": {"entity": "ORG", "filler": "DRUG", "single": single}},
                "rules": [rule("makes", "like", "<a:ORG> makes|sells <b:DRUG>", "org:makes(a, b)")],
            }
            for found_by in ({"gazetteer": "drugs"}, {"regex": "[A-Z][a-z]+ol"})
            for single in (True, False)
        ),
    ],
    "built_in": [{}, {"disable": "married"}, {"confidences": {"married": 0.55}}],
    "drugs.txt": ["Glimmerol\n", "Glimmerol\nZapatol\n"],
    "titles.txt": ["", "snarkwright\n", "-mayor\n"],
}


def save(folder, name, content):
    if name.endswith(".txt"):
        (folder / name).write_text(content)
    else:
        (folder / f"{name}.yaml").write_text(yaml.safe_dump(content))


def test_output_is_the_same_whatever_is_stored(tmp_path):
    folder, seeded, seen = tmp_path / "rules", random.Random(5), []
    folder.mkdir()
    for name, choices in CHOICES.items():
        save(folder, name, choices[0])
    for name in seeded.sample([*CHOICES, "courting", "products"], len(CHOICES) + 2):
        save(folder, name, seeded.choice(CHOICES[name][1:]))
        jobs = seeded.sample(JOBS, 4)
        stored = Engine(Settings(folder)).extract(jobs)
        assert stored == Engine(Settings(folder, use_cache=False)).extract(jobs), name
        seen += [facts for facts in stored if facts not in seen]
    assert len(seen) > len(JOBS) + 4


def test_an_edit_loads_only_the_documents_that_it_bears_on(tmp_path, monkeypatch):
    Engine(Settings()).extract(JOBS)
    loaded = []
    monkeypatch.setattr(Annotator, "annotate", None)
    monkeypatch.setattr(
        annotations, "unpack", lambda *given: loaded.append(given[1].id) or packing.unpack(*given)
    )
    slots = {"per:den": {"entity": "PER", "filler": "CITY"}}
    rules = [rule("den", "like", "<a:PER> $winters in <b:CITY>", "per:den(a, b)")]
    save(tmp_path, "new", {"slots": slots, "lexicons": {"winters": ["hibernates"]}, "rules": rules})
    engine = Engine(Settings(tmp_path))
    assert [fact.filler for facts in engine.extract(JOBS) for fact in facts if fact.rule == "den"] == ["Oslo"]
    assert loaded == ["d3"]
    found = Search("<a:PER> canoodled with <b:PER>")(engine, JOBS)
    assert [len(results) for results in found] == [1, 0, 0, 1, 0]
    assert loaded == ["d3", "d0", "d3"]


def test_an_edit_finds_facts_anew_only_where_the_hits_changed(tmp_path, monkeypatch):
    before = Engine(Settings()).extract(JOBS)
    save(tmp_path, "new", {"rules": [{"amend": "is-title", "unless": {"words": "Ripon"}}]})
    redone, findings = [], DocumentFacts.findings
    monkeypatch.setattr(
        DocumentFacts, "findings", lambda *given: redone.append(given[1].document.id) or findings(*given)
    )
    after = Engine(Settings(tmp_path)).extract(JOBS)
    assert redone == ["d2"]
    assert before != after == Engine(Settings(tmp_path, use_cache=False)).extract(JOBS)


def described(value, numbers):
    """All that an object leads to, with the objects numbered as they are met."""
    if is_dataclass(value) and not value.__dataclass_params__.frozen:
        return numbers.setdefault(value, len(numbers))
    if isinstance(value, dict):
        return {key: described(item, numbers) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return type(value), [described(item, numbers) for item in value]
    return value


def everything_in(text):
    numbers, rows = {text: 0}, []
    while len(rows) < len(numbers):
        for one in list(numbers)[len(rows) :]:
            rows.append(
                [
                    described(getattr(one, field.name), numbers)
                    for field in fields(one)
                    if field.name != "_positions"
                ]
            )
    return rows


def test_unpacking_gives_all_that_was_packed(extractor):
    texts = [example.text for rule in extractor.engine.library.data.rules for example in rule.examples[:1]]
    records = [job.record for job in JOBS] + [text_record(" ".join(texts))]
    for text in extractor.engine.annotator.annotate([(record.document(), ()) for record in records]):
        assert everything_in(packing.unpack(packing.pack(text), text.document)) == everything_in(text)


def test_python_reads_no_lexicon_that_is_taken_to_serve_only_rules(library):
    homes = {}
    for path in (CHECKOUT / "kbpie").rglob("*.py"):
        allowed = ANNOTATION_HOMES + FACT_HOMES * ("annotate" not in path.parts)
        for name in re.findall(r"""(?:words|lemmas|lexicon)[(\[]"([\w/]+)["]""", path.read_text()):
            homes[name] = library.homes.get(name)
            assert homes[name] in allowed, f"{path.name} reads '{name}': move it to patterns/english"
    assert len(homes) > 50
