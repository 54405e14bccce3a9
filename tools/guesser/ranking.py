"""Trains the ranker, on descriptions that neither the index nor the term vectors have seen.

Those of practice.tsv are model-written, and too much like the index's own, so people's glosses are
added.
"""

from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from typing import Any

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn.functional import cross_entropy

from aliasgame.bots import model
from aliasgame.bots.guessing import sentences
from aliasgame.bots.guessing.encoder import Floats
from aliasgame.bots.guessing.guesser import Guesser
from aliasgame.bots.guessing.index import NAME, Index
from aliasgame.bots.knowledge import FOLDER
from aliasgame.referee.text import normalise
from aliasgame.words.deck import IN_FULL

from .glosses import Case, peoples_cases
from .senses import rows_of

RIVALS, HIDDEN = 150, 24
STEPS, BATCH = 1200, 128
MOST_GLOSSES = 1200


def practice_cases(code: str) -> list[Case]:
    return [(word, text) for word, *texts in rows_of(code, "practice.tsv") for text in texts]


def write_rankers(codes: Sequence[str]) -> None:
    """English has two, for with its model and without. The other languages all share one."""
    if model.LANGUAGE in codes:
        from .english.sentences import encoder

        english = Guesser(model.LANGUAGE)
        _write(trained_ranker(_contests_of(english)), FOLDER / model.LANGUAGE / NAME)
        english.use_encoder(encoder())
        _write(trained_ranker(_contests_of(english)), sentences.FILE)
    if set(codes) - {model.LANGUAGE}:
        files = {code: FOLDER / code / NAME for code in IN_FULL if code != model.LANGUAGE}
        built = [code for code, file in files.items() if file.exists()]
        ranker = trained_ranker([each for code in built for each in _contests_of(Guesser(code))])
        for code in built:
            _write(ranker, files[code])


def _write(ranker: dict[str, Any], file: Path) -> None:
    with np.load(file) as before:
        arrays = dict(before)
    np.savez_compressed(file, **arrays | ranker)


def _contests_of(guesser: Guesser) -> list[Floats]:
    glosses = peoples_cases(guesser.index, "ranking")
    cases = [*practice_cases(guesser.code), *glosses[:: 1 + len(glosses) // MOST_GLOSSES]]
    return contests(guesser.index, cases, lambda clue: guesser.measures([normalise(clue)]))


def contests(
    index: Index, cases: Iterable[Case], measured: Callable[[str], Floats]
) -> list[Floats]:
    """For each case, the features of its answer and then of its nearest rivals."""
    found = []
    for word, clue in cases:
        features, answers = measured(clue), index.places.get(normalise(word), [])
        # By the senses together, the best sense, and the terms in common.
        rough = features[1] + features[2] + features[13] + features[18] / 10
        # The guesser marks down the clue's own words by a rule.
        rough[index.places_said(clue)] = -9
        rivals = np.argpartition(-rough, RIVALS)[:RIVALS].tolist()
        # An answer far behind its rivals would teach that a poor match is a good sign.
        if answers and answers[0] in rivals:
            found.append(features[:, sorted(rivals, key=lambda at: at != answers[0])].T)
    return found


def trained_ranker(found: Sequence[Floats]) -> dict[str, Any]:
    torch.manual_seed(0)
    cases = torch.from_numpy(np.array(found))
    mean, spread = cases.mean(dim=(0, 1)), cases.std(dim=(0, 1)) + 1e-3
    cases = (cases - mean) / spread
    rough = nn.Linear(cases.shape[2], 1, bias=False)
    _fit(rough, cases, torch.zeros(cases.shape[:2]), 0.02)
    hidden, output = nn.Linear(cases.shape[2], HIDDEN), nn.Linear(HIDDEN, 1, bias=False)
    _fit(nn.Sequential(hidden, nn.ReLU(), output), cases, rough(cases)[..., 0].detach(), 0.5)
    arrays = {
        "rough": rough.weight[0] / spread,
        "hidden": (hidden.weight / spread).T,
        "offsets": hidden.bias - hidden.weight @ (mean / spread),
        "output": output.weight[0],
    }
    return {f"ranker_{name}": each.detach().numpy() for name, each in arrays.items()}


def _fit(network: nn.Module, cases: Tensor, so_far: Tensor, decay: float) -> None:
    optimiser = torch.optim.AdamW(network.parameters(), 0.01, weight_decay=decay)
    rates = torch.optim.lr_scheduler.LinearLR(optimiser, 1, 0.02, STEPS)
    for batch in torch.randint(len(cases), (STEPS, BATCH)):
        optimiser.zero_grad()
        scores = so_far[batch] + network(cases[batch])[..., 0]
        cross_entropy(scores, torch.zeros(BATCH, dtype=torch.long)).backward()
        optimiser.step()
        rates.step()
