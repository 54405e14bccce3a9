"""Rebuild the computer's index and relations: python -m tools.guesser

It needs wordnet-base, dict-freedict-eng-fin and wordfreq, downloads the model, and takes about
15 CPU-minutes. Run it after changing the English deck, its clues or the descriptions.
"""

import os
from collections import defaultdict
from typing import Any

import numpy as np

from aliasgame.bots import knowledge
from aliasgame.bots.guessing.encoder import Encoder, Floats
from aliasgame.bots.guessing.guesser import Guesser
from aliasgame.bots.guessing.index import FILE
from aliasgame.bots.model import ModelFiles, from_hub
from aliasgame.bots.terms import terms_of
from aliasgame.words.deck import deck

from . import sources
from .training import trained
from .weights import fitted

# The step, in standard deviations, at which 16 even levels fit a normal distribution best.
STEP = 0.335


def model() -> ModelFiles:
    if (files := from_hub(lambda _: None)) is None:
        raise SystemExit("The model is needed.")
    return files


def encoded(texts: list[str]) -> Floats:
    return Encoder(model(), os.cpu_count() or 1)(texts)


def packed(projected: Floats, sense_vectors: Any, counts: Any) -> dict[str, Any]:
    """In four bits each."""
    starts = np.cumsum(counts) - counts
    centres = np.add.reduceat(projected[sense_vectors], starts) + projected[: len(counts)]
    steps = STEP * projected.std(axis=0)
    high, low = np.hsplit(np.clip(np.floor(projected / steps) + 8, 0, 15).astype(np.uint8), 2)
    return {
        "steps": steps,
        "vectors": high << 4 | low,
        "centre_lengths": np.linalg.norm(centres, axis=1).astype(np.float16),
    }


def postings(bags: list[list[str]]) -> dict[str, Any]:
    having = defaultdict(list)
    for sense, bag in enumerate(bags):
        for term in bag:
            having[term].append(sense)
    terms = sorted(having)
    return {
        "terms": joined(terms),
        "term_counts": np.array([len(having[term]) for term in terms], np.uint32),
        "posting_gaps": np.concatenate([np.diff(having[t], prepend=0) for t in terms]).astype(
            np.uint32
        ),
        "sense_lengths": np.array([min(255, len(bag)) for bag in bags], np.uint8),
    }


def joined(words: list[str]) -> Any:
    return np.frombuffer("\n".join(words).encode(), np.uint8)


def write_relations(words: dict[str, list[str]]) -> None:
    opposites, lines = sources.opposites(words), []
    for word in sorted(way for ways in words.values() for way in ways):
        kinds, synonyms = list(sources.related(word)) or ("", "")
        lines.append("\t".join([word, kinds, synonyms, "|".join(opposites.get(word, ()))]).rstrip())
    header = "# Written by tools/guesser: a word, its kinds, its synonyms and its opposites.\n"
    text = header + "".join(f"{line}\n" for line in lines if "\t" in line)
    (knowledge.FOLDER / "relations.tsv").write_text(text, "utf-8")


def main() -> None:
    words = sources.vocabulary()
    senses = {word: found for word, ways in words.items() if (found := sources.senses_of(ways))}
    write_relations(words)
    texts = [sense.text for found in senses.values() for sense in found]
    distinct = {text: at for at, text in enumerate(dict.fromkeys(texts), len(senses))}
    cards, bags = {card.word.lower() for card in deck("en").words}, []
    for word, found in senses.items():
        related = " ".join(sources.related(words[word][0])).replace("|", " ")
        bags += [terms_of(f"{sense.text} {related * (sense.rank == 1)}") for sense in found]
    arrays = {
        "words": joined(list(senses)),
        "zipfs": np.array([round(10 * sources.zipf(word)) for word in senses], np.uint8),
        "sense_counts": np.array([len(found) for found in senses.values()], np.uint8),
        "sense_ranks": np.array(
            [sense.rank for found in senses.values() for sense in found], np.uint8
        ),
        "sense_vectors": np.array([distinct[text] for text in texts], np.uint32),
        "weights": np.zeros(0),
        **postings(bags),
        "is_card": np.array([not cards.isdisjoint(words[word]) for word in senses]),
    }
    rows = {text: at for at, text in enumerate([*senses, *distinct])}
    taught = {word: sources.glosses_to_learn(words[word]) for word in senses}
    glosses = list(dict.fromkeys(text for found in taught.values() for text in found))
    shipped = len(senses) + len(distinct)
    rows |= {text: at for at, text in enumerate(glosses, shipped) if text not in rows}
    vectors = encoded([*senses, *distinct, *glosses])
    groups = [
        sorted({at, *(rows[text] for text in [*(sense.text for sense in found), *taught[word]])})
        for at, (word, found) in enumerate(senses.items())
    ]
    lens = trained(vectors, groups)
    arrays |= {name: each.astype(np.float16) for name, each in lens._asdict().items()}
    counts = arrays["sense_counts"].astype(np.int64)
    arrays |= packed(lens(vectors[:shipped]), arrays["sense_vectors"], counts)
    np.savez_compressed(FILE, **arrays)
    guesser = Guesser()
    weaker = fitted(guesser)
    guesser.use(model())
    arrays["weights"] = np.stack([fitted(guesser), weaker])
    np.savez_compressed(FILE, **arrays)
    print(f"{len(senses):,} words, {len(texts):,} senses, {FILE.stat().st_size:,} bytes")
    print(arrays["weights"].round(1))


if __name__ == "__main__":
    main()
