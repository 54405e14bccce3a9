"""Someone who plays alone through the routes, and knows the computer's clues by heart."""

from datetime import UTC, datetime
from functools import cache

from aliasgame.bots import knowledge
from aliasgame.words.deck import deck
from tests.support.keys import KeyHolder

A_DAY = 24 * 3600
NOON = datetime(2027, 3, 1, 12, tzinfo=UTC)


@cache
def _by_clue(code):
    cards = deck(code).by_word
    return {knowledge.written(code, "clues.tsv", word)[0]: word for word in cards}


def word_for(code, first_clue):
    return _by_clue(code)[first_clue]


def clue_for(code, word):
    return knowledge.written(code, "clues.tsv", word)[0]


def fix_the_date(server):
    """Today's ten are then the same words on whatever day the tests are run."""
    server.skip(NOON.timestamp() - server.clock())


def date_at(server, days=0):
    return datetime.fromtimestamp(server.clock() + days * A_DAY, UTC).date().isoformat()


class Soloist(KeyHolder):
    """`shown` is the latest answer of Today's ten, or of practice."""

    async def daily(self, code, date):
        self.code, self.shown = code, await self.json("GET", f"host/daily/{code}/{date}")
        self.path = f"host/daily/{code}/{self.shown['date']}"
        return self.shown

    async def practice(self, code, plan=None, token=None):
        self.code, self.path = code, f"host/practice/{code}?speaks=en"
        self.shown = await self.json("GET" if plan is None else "PUT", self.path, plan, token)
        return self.shown

    @property
    def game(self):
        return self.shown.get("session", self.shown)

    @property
    def task(self):
        return self.game["task"]

    @property
    def word(self):
        return self.task["word"] or word_for(self.code, self.task["lines"][0]["text"])

    def move(self, do, text=""):
        return {"about": self.game["step"], "do": do, "text": text}

    async def do(self, do, text=""):
        self.shown = await self.json("POST", self.path, self.move(do, text))
        return self.task

    async def get(self):
        """Gets the word at the first try, and goes on. Returns it."""
        word = self.word
        await self.do("say", word if self.task["role"] == "guess" else clue_for(self.code, word))
        assert self.task["outcome"] == "got", self.task
        await self.do("next")
        return word

    async def give_up(self):
        word = (await self.do("pass"))["word"]
        await self.do("next")
        return word

    async def words(self):
        found = await self.json("GET", f"host/practice/{self.code}/words?speaks=en")
        return {each["word"]: each for each in found}
