"""One HTML page that needs no other file and no network."""

from base64 import b64encode
from hashlib import sha256
from pathlib import Path
from typing import Any

from jinja2 import Environment

_PAGE = Path(__file__).with_name("page")
_SCRIPTS = (
    *("elements", "data", "wording", "verdicts", "exchange"),
    *("text", "timeline", "detail", "graph", "profile", "list", "filters"),
    *("views", "main"),
)


def render_page(data: dict[str, Any], title: str) -> str:
    """`data` comes from `PageData`."""
    script = "\n".join(_part(f"{name}.js") for name in _SCRIPTS)
    environment = Environment(autoescape=True, keep_trailing_newline=True)
    environment.policies["json.dumps_kwargs"] = {"separators": (",", ":")}
    return environment.from_string(_part("page.html")).render(
        title=title,
        style=_part("page.css"),
        script=script,
        script_hash=b64encode(sha256(script.encode()).digest()).decode(),
        data=data,
    )


def _part(name: str) -> str:
    return (_PAGE / name).read_text(encoding="utf-8")
