"""What `validate` sees of whether a bound's spans support it."""

import pytest

TEXT = (
    "Ida Voss married Bo Park in 1961. Park kept bees. Voss died in 1988. "
    "Tom Cole, a former judge, served for six years until 1993."
)


@pytest.fixture
def warnings(cli, corpus, tmp_path):
    path, (raw,) = corpus(("2010-03-17", TEXT))

    def spans(*texts):
        return ",".join(f"{raw.index(text)}-{raw.index(text) + len(text) - 1}" for text in texts)

    def validate(slot, entity, filler, bound, day, justification, dates, asked=None):
        parties = [spans(filler), spans(entity), spans(*justification)]
        query = ["Q1", asked or slot, entity, "D0", filler, *parties, "1.0", "NIL", "NIL"]
        (tmp_path / "q.tsv").write_text("\t".join(query) + "\n")
        (tmp_path / "r.tsv").write_text(
            "\t".join(["Q1", slot, "r", bound, "D0", *parties, day, spans(*dates)]) + "\n"
        )
        run = cli("validate", tmp_path / "r.tsv", "--queries", tmp_path / "q.tsv", "--corpus", path)
        return run.out + run.err

    return validate


def test_a_justification_that_does_not_state_the_relation(warnings):
    unrelated = "Park kept bees.", "Voss died in 1988."
    said = warnings("per:spouse", "Voss died", "Park kept", "T4", "1988-12-31", unrelated, ["1988"])
    assert "no word that states per:spouse" in said
    stating = "Ida Voss married Bo Park in 1961.", "Voss died in 1988."
    assert "warning" not in warnings(
        "per:spouse", "Ida Voss", "Bo Park", "T4", "1988-12-31", stating, ["1988"]
    )


@pytest.mark.parametrize(
    ("bound", "day", "dates", "doubt"),
    [
        ("T1", "1987-01-01", ["1993"], "cite any duration"),
        ("T1", "1987-01-01", ["1993", "six years"], None),
        ("T3", "2010-03-17", ["2010-03-17"], "follows 'former'"),
        ("T4", "2010-03-17", ["2010-03-17"], None),
    ],
)
def test_a_bound_that_its_dates_do_not_give(warnings, bound, day, dates, doubt):
    said = warnings("per:title", "Tom Cole", "judge", bound, day, [TEXT[TEXT.index("Tom") :]], dates)
    assert doubt in said if doubt else "warning" not in said


def test_an_unknown_slot_is_only_a_fault(warnings):
    apart = "Park kept bees.", "Voss died in 1988."
    said = warnings("per:wed", "Voss died", "Park kept", "T4", "1988-12-31", apart, ["1988"], "per:spouse")
    assert "Q1 asks about per:spouse, not per:wed" in said
