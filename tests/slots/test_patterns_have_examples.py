"""No pattern for titles, employers, schools or organisations goes without an example that it matches."""

from pathlib import Path

from kbpie.authoring.examples import matches_in, read_example

OF_PEOPLE = {"title", "employee_or_member_of", "careers", "affiliations", "schools_attended"}
ELSEWHERE = {"alternate_names", "acquired", "raised"}


def is_about_work(file):
    return file.stem in OF_PEOPLE or (file.parent.name == "org" and file.stem not in ELSEWHERE)


def test_each_pattern_matches_an_example_of_its_rule(extractor):
    engine, library = extractor.engine, extractor.engine.library
    rules = [rule for rule in library.data.rules if is_about_work(Path(library.where("rules", rule.id).file))]
    cases = [read_example(library, rule, index) for rule in rules for index in range(len(rule.examples))]
    exercised = {
        (case.rule, match.pattern.source)
        for case, matches in zip(cases, matches_in(engine, cases), strict=True)
        for match in matches
        if match.rule.id == case.rule
    }
    written = {(rule.id, source) for rule in rules for source in (*rule.like, *rule.words, *rule.graph)}
    assert len(written) > 400
    assert written - exercised == set()
