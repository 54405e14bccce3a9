"""Rebuild the computer's index and relations: python -m tools.guesser

It needs wordnet-base and wordfreq. Run it after changing the English deck, its clues, the
descriptions or lists/. It keeps the index's network and weights, encodes only what has changed,
and takes about a minute.

--train makes everything anew. That also needs dict-freedict-eng-fin, takes about 15 CPU-minutes,
and moves the figures by a point or two either way.
"""

import argparse
import os
from collections import defaultdict
from typing import Any

import numpy as np

from aliasgame.bots import knowledge
from aliasgame.bots.guessing.encoder import Encoder, Floats
from aliasgame.bots.guessing.guesser import Guesser
from aliasgame.bots.guessing.index import FILE
from aliasgame.bots.guessing.projection import Projection
from aliasgame.bots.model import ModelFiles, from_hub
from aliasgame.bots.terms import terms_of
from aliasgame.words.deck import deck

from . import sensitive, sources
from .packing import packed
from .reuse import updated
from .sources import Sense
from .training import trained
from .weights import fitted


def model() -> ModelFiles:
    if (files := from_hub(lambda _: None)) is None:
        raise SystemExit("The model is needed.")
    return files


def encoded(texts: list[str]) -> Floats:
    return Encoder(model(), os.cpu_count() or 1)(texts)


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


def trained_projection(
    words: dict[str, list[str]], senses: dict[str, list[Sense]], texts: list[str], vectors: Floats
) -> Projection:
    """`texts` are those of the index, the words first, and `vectors` are theirs."""
    rows = {text: at for at, text in enumerate(texts)}
    taught = {word: sources.glosses_to_learn(words[word]) for word in senses}
    glosses = list(dict.fromkeys(text for found in taught.values() for text in found))
    rows |= {text: at for at, text in enumerate(glosses, len(texts)) if text not in rows}
    groups = [
        sorted({at, *(rows[text] for text in [*(sense.text for sense in found), *taught[word]])})
        for at, (word, found) in enumerate(senses.items())
    ]
    return trained(np.vstack([vectors, encoded(glosses)]), groups)


def fitted_weights() -> Any:
    """For the index as it has been saved."""
    guesser = Guesser()
    weaker = fitted(guesser)
    guesser.use(model())
    return np.stack([fitted(guesser), weaker])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--train", action="store_true", help="make everything anew")
    is_training = parser.parse_args().train
    words = sources.vocabulary()
    senses = {word: found for word, ways in words.items() if (found := sources.senses_of(ways))}
    write_relations(words)
    sensitive.write()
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
    shipped = [*senses, *distinct]
    if is_training:
        vectors = encoded(shipped)
        projection = trained_projection(words, senses, shipped, vectors)
        arrays |= {name: each.astype(np.float16) for name, each in projection._asdict().items()}
        arrays |= packed(projection(vectors), arrays["sense_vectors"], arrays["sense_counts"])
        np.savez_compressed(FILE, **arrays)
        arrays["weights"] = fitted_weights()
        print(arrays["weights"].round(1))
    else:
        with np.load(FILE) as before:
            arrays |= updated(dict(before), arrays, shipped, encoded)
    np.savez_compressed(FILE, **arrays)
    print(f"{len(senses):,} words, {len(texts):,} senses, {FILE.stat().st_size:,} bytes")


if __name__ == "__main__":
    main()
