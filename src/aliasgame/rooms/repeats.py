"""The latest commands, so that a repeat isn't redone.

They are kept by device, so that the others' play can't push out what an absent phone
will send again.
"""

from collections import defaultdict

_A_DEVICE, _IN_ALL = 16, 1024

Answered = tuple[str, ...]


def key_of(device: str, command_id: str) -> str:
    """Ids are the sender's own, so one device can't use up another's."""
    return f"{device[:8]}:{command_id}"


def with_another(answered: Answered, key: str, seq: int) -> Answered:
    answered = (*answered[1 - _IN_ALL :], key)
    if seq % _A_DEVICE:
        return answered
    by_device = defaultdict(list)
    for each in answered:
        by_device[each.partition(":")[0]].append(each)
    old = {each for own in by_device.values() for each in own[:-_A_DEVICE]}
    return tuple(each for each in answered if each not in old)


def latest_of(answered: Answered, device: str) -> str:
    prefix = key_of(device, "")
    return next((key for key in reversed(answered) if key.startswith(prefix)), "")


def remembers_since(answered: Answered, device: str, latest: str) -> bool:
    """Whether all that the device has done since `latest` would still be known as a repeat."""
    if latest:
        return latest in answered
    prefix = key_of(device, "")
    return sum(key.startswith(prefix) for key in answered) < _A_DEVICE
