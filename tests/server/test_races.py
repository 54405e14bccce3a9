"""Who called first. A slow line is played by a device that waits before it sends."""

import asyncio

import pytest

from tests.support.games import start_dice


async def sees_the_dice(device, round_trip):
    await asyncio.sleep(round_trip)
    await device.socket.send_json({"type": "ping", "saw": device.view["moment"]})
    await device.receive("pong")


async def calls(device, took, arrives):
    await asyncio.sleep(arrives)
    return await device.ask("play", **device.action("claim"), took=took)


@pytest.mark.parametrize(
    ("measured", "far_took", "far_arrives", "winner"),
    [
        pytest.param(0.35, 0.0, 0.15, "far", id="the quicker hand on the slower line"),
        pytest.param(0.35, 5.0, 0.15, "near", id="the slower hand"),
        pytest.param(0.0, 0.0, 0.9, "near", id="a time that its line can't explain"),
        pytest.param(1.5, 0.0, 0.9, "near", id="more than 400 ms"),
    ],
)
async def test_a_call_goes_to_the_quickest(
    server, session, measured, far_took, far_arrives, winner
):
    _, far, near = await start_dice(session, server)
    await asyncio.gather(sees_the_dice(far, measured), sees_the_dice(near, 0))
    refusals = await asyncio.gather(calls(far, far_took, far_arrives), calls(near, 5.0, 0))
    assert refusals == ([None, "stale"] if winner == "far" else ["stale", None])
