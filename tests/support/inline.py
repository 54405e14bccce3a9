class Inline:
    """Slow work done on the spot, as where there are no threads."""

    async def run(self, work, *arguments):
        return work(*arguments)

    async def run_stoppable(self, _check, work, *arguments):
        return work(*arguments)
