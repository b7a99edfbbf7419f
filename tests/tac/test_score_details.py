import pytest


@pytest.mark.parametrize(
    ("details", "verdict"),
    [
        ("planned", "correct=1"),
        ("planned; price: 5000000 USD", "correct=1"),
        ("planned; price: 6000000 USD", "inexact=1"),
        ("", "inexact=1"),
    ],
)
def test_a_fact_must_have_the_status_and_roles_of_its_row(cli, tmp_path, details, verdict):
    news, facts, key = tmp_path / "news.txt", tmp_path / "facts.jsonl", tmp_path / "key.tsv"
    news.write_text("Acme Corp. agreed to buy Bolt Inc. for $5m.")
    key.write_text(f"Acme Corp.\torg:acquired\t\tnews.txt\tBolt Inc.\t\t{details}\n")
    cli("extract", news, "--format", "jsonl", "-o", facts)
    assert verdict in cli("score", facts, "--key", key).out
