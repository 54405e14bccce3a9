"""A short night of faults. benchmarks/faults.py runs a long one."""

import json

import pytest

from tests.faults.harness import game_night

pytestmark = pytest.mark.full


async def test_nothing_is_lost_doubled_or_leaked(request, place, db):
    postgres = request.getfixturevalue("postgres") if isinstance(place, str) else None
    night = await game_night(db, postgres, faults=9 if postgres else 6, seed=1)
    assert night.wrongs() == []
    assert set(night.faults.values()) == {1}
    assert night.answers["not_saved"] > 0

    # And the audit would have noticed.
    code, [phone, *_] = next(iter(night.phones.items()))
    phone.sendings["ghost"], phone.answers["ghost"] = 1, "done"
    frames = (json.loads(frame) for other in night.phones[code] for frame in other.updates)
    told = next(update for update in frames if update["you"]["secrets"])
    for other in night.phones[code]:
        other.updates[:] = [json.dumps(told), json.dumps({**told, "game": None})]
    wrongs = " ".join(night.wrongs())
    assert all(each in wrongs for each in ("ghost was lost", "wrong seat", "isn't the store's"))
