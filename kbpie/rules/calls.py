"""A fact as `gives:` writes it, in a rule or in an example."""

import re

from kbpie.errors import did_you_mean
from kbpie.library.rule_schema import STATUSES, Status
from kbpie.rules.compiled import EARLIER, Give
from kbpie.rules.syntax import PatternError

CALL = re.compile(r"\s*([^\s()]+)\s*\((.*)\)\s*", re.DOTALL)
_ARGUMENT = re.compile(r"""\s*(?:(\w+)\s*=\s*)?("[^"]*"|'[^']*'|[^,]+?)\s*(?:,|$)""")


def read_call(text: str) -> Give:
    """`slot(a, b, role=c, role="constant", status=planned)`"""
    call = CALL.fullmatch(text)
    arguments = _ARGUMENT.findall(call[2]) if call else []
    plain = [_unquoted(value) for role, value in arguments if not role]
    if not call or len(plain) not in (1, 2):
        if text.count("(") != text.count(")"):
            advice = "Inside [...] YAML splits at commas: quote the item."
        elif plain:
            advice = "Name each further argument, as in price=price, and quote a name that holds a comma."
        else:
            advice = "Write it as in per:spouse(a, b)."
        raise PatternError(f"'{text}' is not slot(entity, filler)", advice)
    roles: dict[str, tuple[str, ...]] = {}
    constants: dict[str, tuple[str, ...]] = {}
    status = None
    for role, value in arguments:
        if role == "status":
            status = _status(_unquoted(value))
        elif role:
            kind = roles if value == _unquoted(value) else constants
            kind[role] = (*kind.get(role, ()), _unquoted(value))
    filler = plain[1] if len(plain) == 2 else EARLIER if plain == [EARLIER] else ""
    return Give(call[1], plain[0], filler, roles, constants, status)


def read_fact(text: str) -> Give:
    """An example's call, in which quotation marks only protect commas."""
    call = read_call(text)
    roles = {
        role: (*call.roles.get(role, ()), *call.constants.get(role, ()))
        for role in call.roles | call.constants
    }
    return Give(call.slot, call.entity, call.filler, roles, {}, call.status or "asserted")


def show_call(call: Give) -> str:
    """As an example's `gives:` would write it."""

    def quoted(value: str) -> str:
        return f'"{value}"' if "," in value else value

    roles = [f"{role}={quoted(value)}" for role, values in call.roles.items() for value in values]
    status = [f"status={call.status}"] * (call.status not in (None, "asserted"))
    plain = map(quoted, filter(None, (call.entity, call.filler)))
    return f"{call.slot}({', '.join([*plain, *roles, *status])})"


def _unquoted(value: str) -> str:
    return value[1:-1] if len(value) > 1 and value[0] == value[-1] and value[0] in "\"'" else value


def _status(word: str) -> Status:
    if word not in STATUSES:
        raise PatternError(
            f"no status '{word}'", did_you_mean(word, STATUSES) or f"Use {', '.join(STATUSES)}."
        )
    return word
