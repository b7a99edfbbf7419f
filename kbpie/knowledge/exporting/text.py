"""Text that every format can hold."""

import re

_NOT_IN_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")


def xml_text(text: str) -> str:
    """XML has no way to write a control character."""
    return _NOT_IN_XML.sub("\ufffd", text)
