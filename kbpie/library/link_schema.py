"""The weights of entity linking as a pattern file writes them."""

from pydantic import Field

from kbpie.library.section import Strict


class LinkWeight(Strict):
    """What one piece of evidence adds to a candidate's score. NIL scores 0."""

    text: float = Field(allow_inf_nan=False, description="When the entries' text is used.")
    no_text: float = Field(allow_inf_nan=False, description="With --no-wiki-text, or a KB without text.")
