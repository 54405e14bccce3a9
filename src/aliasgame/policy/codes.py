"""Room codes, made to be read aloud."""

import re
import unicodedata
from random import Random, SystemRandom

# No vowels, so no words; no L or Q, which pass for I and O.
_LETTERS = "BCDFGHJKMNPRSTVWXZ"
# Enough that guessing is hopeless: see docs/hosting.md.
_LENGTH = 7
CODE = re.compile(f"[{_LETTERS}]{{{_LENGTH}}}")
_UNGUESSABLE = SystemRandom()
# What still reads as rude without its vowels, or with V for U.
_RUDE = re.compile(
    "F[VX]?[CK]|SH[VX]?T|[CK][VX]?NT|D[CK]K|C[CK]K|CVM|TWT|WNK|BTCH|BST|PRN|PNS|PSS|TTS|JZZ|WHR"
    "|NG[GR]|FG[GT]|RTRD|WTF|STF|GTF|FFS|DMN|CRP|SV?CK|S[CK]X|SX|XXX|KKK|NZ|SS|HH|KMS|BJ|BDSM"
    "|PZD|HVJ|MRD|VTT|FTZ|FTT"
)


def new_code(random: Random = _UNGUESSABLE) -> str:
    while True:
        code = "".join(random.choice(_LETTERS) for _ in range(_LENGTH))
        if not _RUDE.search(code):
            return code


def reusable_code(typed: str) -> str | None:
    """The code in an old link, if it is one that a room can have had."""
    code = read_code(typed)
    return None if code is None or _RUDE.search(code) else code


def read_code(typed: str) -> str | None:
    """The code in what someone typed, whatever its case, spaces and dashes."""
    code = "".join(filter(str.isalnum, unicodedata.normalize("NFKC", typed))).upper()
    return code if CODE.fullmatch(code) else None
