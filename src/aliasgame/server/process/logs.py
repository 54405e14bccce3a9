"""The log: a JSON object a line, or plain lines for a person. No token gets into either."""

import json
import logging
import re
from datetime import UTC, datetime
from typing import Any

from aiohttp.http import HttpProcessingError

_STANDARD = {*vars(logging.makeLogRecord({})), "message", "asctime", "taskName"}
_TOKEN = re.compile(r"[\w-]{43,}", re.ASCII)


class _Formatter(logging.Formatter):
    def __init__(self, as_json: bool) -> None:
        super().__init__()
        self._as_json = as_json

    def format(self, record: logging.LogRecord) -> str:
        time = datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds")
        level, message = record.levelname.lower(), record.getMessage()
        fields: dict[str, Any] = {k: v for k, v in vars(record).items() if k not in _STANDARD}
        trace = self.formatException(record.exc_info) if record.exc_info else ""
        if self._as_json:
            head = {"time": time, "level": level, "logger": record.name, "message": message}
            line = json.dumps(head | fields | ({"trace": trace} if trace else {}), default=str)
        else:
            pairs = (f"{name}={value!r}" for name, value in fields.items())
            line = f"{' '.join([time, level, message, *pairs])}\n{trace}".rstrip()
        # Ours never log one, but a library's may quote whatever it was sent.
        return _TOKEN.sub("[hidden]", line)


def _is_ours(record: logging.LogRecord) -> bool:
    """A stranger's bad request is no fault of the server's, and mustn't fill its disk."""
    return not (record.exc_info and isinstance(record.exc_info[1], HttpProcessingError))


def start_logging(as_json: bool) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(_Formatter(as_json))
    handler.addFilter(_is_ours)
    logging.basicConfig(handlers=[handler], force=True)
    logging.getLogger("aiohttp.websocket").setLevel(logging.ERROR)
    # At a party, the terminal is for the QR code.
    logging.getLogger("aliasgame").setLevel(logging.INFO if as_json else logging.WARNING)
