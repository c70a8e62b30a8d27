"""Bytes as text, in the encodings that Turkish and Russian Windows writes."""

from course_lib.data.checks import DataError
from course_lib.i18n import _

ENCODINGS = ("utf-8", "utf-8-sig", "utf-16", "cp1254", "cp1251")
SAMPLE_BYTES = 20_000_000


def decode(content: bytes, encoding: str | None = None) -> tuple[str, str]:
    """The text, and the encoding that was used."""
    import chardet

    if encoding is None:
        letters = content[:SAMPLE_BYTES].translate(None, b"0123456789")  # digits drown the letters
        guess = chardet.detect(
            letters, include_encodings=ENCODINGS, max_bytes=SAMPLE_BYTES, no_match_encoding="utf-8"
        )
        encoding = (guess["encoding"] or "utf-8").lower()
    try:
        return content.decode(encoding).lstrip("\ufeff"), encoding
    except (LookupError, TypeError, ValueError):
        message = _(
            "This cannot be read as {encoding} text. Save it as “CSV UTF-8”, or give its "
            'encoding, as in encoding="cp1254" (Turkish) or encoding="cp1251" (Russian).'
        )
        raise DataError(message.format(encoding=encoding)) from None
