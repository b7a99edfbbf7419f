from kbpie.annotate.mentions.without_model import NameFinder
from kbpie.corpus import text_record
from kbpie.names import Names


def test_names_are_found_and_typed_without_the_model(library):
    document = text_record(
        "Judge Ann Voss of Dayton, Ohio, sued Tolland Corp. Then Mrs. Voss left."
    ).document()
    found = NameFinder(library, Names(library)).find(document)
    assert [(name.text, name.type) for name in found] == [
        ("Ann Voss", "PER"),
        ("Dayton", "CITY"),
        ("Tolland Corp.", "ORG"),
        ("Voss", "PER"),
    ]
    assert [state.text for state in found[1].containers] == ["Ohio"]
