"""Each deck beside independent dictionaries. tools/bilingual.py and spelling.py name them."""

from aliasgame.words.deck import IDEAS, deck, languages
from tools.bilingual import compare
from tools.spelling import misspelt


def main() -> None:
    for code in languages():
        cards = deck(code)
        spelt = 1 - len(misspelt(code, list(cards.by_word))) / len(cards.words)
        print(f"{code}: {len(cards.by_idea):,} aligned; the spelling dictionary has {spelt:.1%}")
        if code != IDEAS:
            found = list(compare(code))
            own = sum(each.agrees for each in found) / len(found)
            listed = sum(each.agrees_with_a_synonym for each in found) / len(found)
            print(f"    agreement on {len(found):,}: {own:.1%}; with synonyms, {listed:.1%}")


if __name__ == "__main__":
    main()
