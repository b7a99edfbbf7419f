"""`amend:`, which adds to a rule of an earlier folder and leaves the rest of it as it is."""

from kbpie.library.rule_schema import Rule

AMEND = "amend"
ADDED = ("like", "words", "graph", "when", "unless", "gives", "examples")
"""The keys whose items are added to the rule's own."""


def as_rule(written: object) -> dict[str, object] | None:
    """An amendment in the form of a rule, so that it is checked as one. None for anything else."""
    if not isinstance(written, dict) or AMEND not in written or "id" in written:
        return None
    return {"gives": [], **{"id" if key == AMEND else key: value for key, value in written.items()}}


def amended(rule: Rule, amendment: Rule) -> Rule:
    changes = {key: getattr(amendment, key) for key in amendment.model_fields_set - set(ADDED)}
    return rule.model_copy(
        update=changes | {key: getattr(rule, key) + getattr(amendment, key) for key in ADDED}
    )
