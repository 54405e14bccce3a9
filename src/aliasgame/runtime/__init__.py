"""The rooms in memory, on asyncio: their queues, their clocks and who is connected."""
