"""Three weeks of one class, with the server on another port each week."""

import io
import re
from collections import Counter
from contextlib import closing, contextmanager

from openpyxl import load_workbook
from playwright.sync_api import expect

from tests.support.chromium import HOME_NETWORK, LAPTOP
from tests.support.list_files import docx
from tests.support.party import Party
from tests.support.servers import ServerThread

WEEK = 7 * 86_400
UNITS = {
    "Unit 1": ["pera", "queso", "huevo", "sopa", "arroz"],
    "Unit 2": ["calle", "plaza", "puente", "torre"],
    "Unit 3": ["gato", "perro", "vaca"],
}
BOOK = docx(
    *(
        part
        for name, words in UNITS.items()
        for part in (f"#{name}", [(word, word[::-1]) for word in words])
    )
)


class Term:
    """Its weeks, and its own count of what was played."""

    def __init__(self, db, party):
        self._db, self._party, self._ports = db, party, set()
        self.had, self.missed, self.cards, self.team = Counter(), Counter(), Counter(), Counter()

    @contextmanager
    def week(self, number):
        while True:
            with ServerThread(self._db) as server:
                if server.port not in self._ports:
                    self._ports.add(server.port)
                    server.skip(number * WEEK)
                    self._party.url = f"http://{HOME_NETWORK}:{server.port}/"
                    yield
                    return

    def play(self, pupils, marks):
        """One turn, by whoever is to explain. Returns its words."""
        for pupil in pupils.values():
            pupil.is_in("ready")
        (name,) = (name for name, each in pupils.items() if each.button("Turn the timer").count())
        pupils[name].tap("Turn the timer")
        words = [pupils[name].mark(mark) for mark in marks]
        self.had.update(words)
        self.missed.update(word for word, mark in zip(words, marks, strict=True) if mark == "Skip")
        for other in pupils:
            counts = self.cards if other == name else self.team
            counts.update({(other, "had"): len(marks), (other, "got"): marks.count("Correct")})
        return words


def come_back(party, teacher, code, pupils):
    teacher.page.goto(party.url)
    teacher.tap(re.compile("^7b Spanish"))
    for name, pupil in pupils.items():
        pupil.page.goto(party.url + code)
        expect(pupil.button(f"I am not {name}")).to_be_visible()


def tick(teacher, *names):
    for name in names:
        chip = teacher.button(re.compile(f"^{name}"))
        was = chip.get_attribute("aria-pressed")
        chip.click()
        expect(chip).not_to_have_attribute("aria-pressed", was)


def end(teacher):
    teacher.tap("End")
    teacher.tap("End the game")
    teacher.sees("The game is over")


def chart(teacher, expected):
    rows = teacher.page.locator(".chart li")
    expect(rows).to_have_count(len(expected))
    assert {"".join(row.split()) for row in rows.all_inner_texts()} == set(expected)


def test_three_weeks_of_one_class(browser, db):
    with closing(Party(browser, 0)) as party:
        term = Term(db, party)
        with term.week(0):
            teacher = party.open(kind=LAPTOP)
            teacher.tap("Teach a class")
            code = teacher.code
            teacher.tap(re.compile("^Name this class"))
            teacher.page.get_by_label("The class's name").fill("7b Spanish")
            teacher.tap("Done")
            teacher.tap(re.compile("^Together"))
            teacher.tap("Own words")
            file = {"name": "Vamos.docx", "mimeType": "application/octet-stream", "buffer": BOOK}
            teacher.page.get_by_label("Pick a file").set_input_files(file)
            teacher.sees("Units: 3")
            teacher.tap("Play these words")
            teacher.tap("Done")
            tick(teacher, "Unit 1")
            pupils = {name: party.guest(code, name) for name in ("Ann", "Bo", "Cy")}
            teacher.tap("Start the game")
            first = term.play(pupils, ["Correct", "Skip", "Correct", "Skip"])
            assert set(first) < set(UNITS["Unit 1"])
            end(teacher)

        # Cy is ill.
        with term.week(1):
            cy = pupils.pop("Cy")
            come_back(party, teacher, code, pupils)
            teacher.sees("Not here: 1")
            tick(teacher, "Unit 2", "Unit 1")
            teacher.page.get_by_role("switch", name="Mix in words missed before (2)").click()
            teacher.tap("Start the game")
            second = term.play(pupils, ["Correct"] * 5 + ["Skip"])
            assert set(second) == {*UNITS["Unit 2"], first[1], first[3]}
            end(teacher)

        # Bo has a new phone, and first picks the wrong name.
        with term.week(2):
            del pupils["Bo"]
            come_back(party, teacher, code, pupils)
            bo = party.open(code)
            bo.tap("Cy")
            bo.tap("I am Cy")
            teacher.tap("Undo: Cy")
            bo.page.get_by_label("Your name").fill("bo")
            bo.tap("Join")
            bo.tap("I am Bo")
            teacher.tap("These are right")
            come_back(party, teacher, code, {"Cy": cy})
            pupils |= {"Bo": bo, "Cy": cy}
            tick(teacher, "Unit 3", "Unit 2")
            teacher.tap("Start the game")
            third = term.play(pupils, ["Skip", "Correct", "Correct", "Correct"])
            assert set(third) == {*UNITS["Unit 3"], second[-1]}
            end(teacher)

            teacher.tap("Progress")
            teacher.page.get_by_label("Game", exact=True).select_option("all")
            chart(teacher, [f"{word}{term.missed[word]}/{had}" for word, had in term.had.items()])
            expect(teacher.page.locator(".trend b")).to_have_text(["50%", "83%", "75%"])
            book = load_workbook(io.BytesIO(teacher.download("Download these figures (xlsx)")))
            # Only in the second week was there a single guesser, whose guesses are then known.
            rows = {name: row for name, *row in list(book["Pupils"].values)[1:]}
            assert sorted(row.pop() for row in rows.values()) == [0, 0, 5]
            assert rows == {
                name: [
                    2 if name == "Cy" else 3,
                    *(
                        each[name, key]
                        for each in (term.cards, term.team)
                        for key in ("had", "got")
                    ),
                ]
                for name in pupils
            }
            teacher.page.get_by_label("From the week of").select_option(index=1)
            teacher.page.get_by_label("To the week of").select_option(index=1)
            chart(teacher, [f"{word}{int(word == second[-1])}/1" for word in second])

            cy.tap("The lesson's words")
            expect(cy.page.locator(".learnt li")).to_have_count(len({*first, *third}))
            teacher.tap("By pupil")
            teacher.page.get_by_role("dialog").get_by_role("button", name="Cy").click()
            teacher.tap("Delete the pupil and their results")
            teacher.tap("Delete")
            expect(teacher.page.locator(".pupil-chart tbody tr")).to_have_count(2)
            expect(cy.page.get_by_label("Your name")).to_be_attached()
    assert party.problems == []
