"""What a sender is told when its request or its command has failed."""

from aliasgame.formats.codec import Unreadable
from aliasgame.rules.refusal import Refused
from aliasgame.services.requests import HttpError, Response, as_json
from aliasgame.services.usage import Usage
from aliasgame.storage.store import Damaged, StoreError, Unconfirmed
from aliasgame.wordlists.messages import BadList

EXPECTED = (Refused, BadList, StoreError, HttpError)

_STATUSES = {
    "no_key": 401,
    "key_moved": 401,
    "not_the_owner": 403,
    "code_taken": 409,
    "too_large": 413,
    "export_too_large": 413,
    "key_full": 413,
    "address_full": 413,
    "server_busy": 429,
    "list_too_large": 413,
    "too_fast": 429,
    "opening_too_fast": 429,
    "wrong_codes": 429,
    "too_many_rooms": 429,
}


def response_to(error: Refused | BadList | StoreError | HttpError, usage: Usage) -> Response:
    match error:
        case HttpError():
            return as_json({"error": str(error)}, error.status)
        case Unreadable():
            return as_json({"error": str(error), "code": "damaged"}, 503)
        case Damaged():
            return as_json({"error": f"{error}; restore a backup", "code": "store_damaged"}, 503)
        case StoreError():
            # The cause may name the database's host or user, so only the log has it.
            message = "the store is down or full, so games can't be saved; the log says why"
            return as_json({"error": message, "code": "store_down"}, 503)
    usage.refused(error.code)
    return _refusal(error)


def unsaved(error: StoreError) -> Refused:
    if isinstance(error, Unconfirmed):
        message = "the database went away as that was saved: look before you try it again"
        return Refused("not_confirmed", message)
    return Refused("not_saved", "that couldn't be saved, so it wasn't done")


def _refusal(refusal: Refused | BadList) -> Response:
    error = f"the list can't be used: {refusal}" if isinstance(refusal, BadList) else str(refusal)
    body = {"error": error, "code": refusal.code, "details": refusal.details}
    response = as_json(body, _STATUSES.get(refusal.code, 400))
    if response.status == 429:
        response.headers["Retry-After"] = str(60 * int(refusal.details.get("n", 0)) or 1)
    return response
