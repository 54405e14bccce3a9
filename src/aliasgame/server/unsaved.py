"""What a device is told when the store has failed its command."""

from aliasgame.rules.refusal import Refused
from aliasgame.storage.store import StoreError, Unconfirmed


def unsaved(error: StoreError) -> Refused:
    if isinstance(error, Unconfirmed):
        message = "the database went away as that was saved: look before you try it again"
        return Refused("not_confirmed", message)
    return Refused("not_saved", "that couldn't be saved, so it wasn't done")
