"""Trains a vector and a weight for each term, so that a description's sum is near its word's."""

from collections.abc import Callable, Iterator, Sequence
from random import Random
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn.functional import cross_entropy, embedding_bag, normalize

from aliasgame.bots.guessing.encoder import Floats

WIDTH = 192
BATCH, SHARPNESS, DROPPED = 1024, 20.0, 0.15
CHATTER_COUNTS = (0, 0, 0, 1, 2, 4)
# First one matrix is learnt for all the terms, which also serves those that no text has.
SHARED_STEPS, SHARED_RATE = 150, 2e-3
OWN_STEPS, OWN_RATE, OWN_DECAY = 400, 7e-3, 1.0


class Lesson(NamedTuple):
    """One word. Each of these is a bag of terms."""

    senses: list[list[int]]
    """The word itself, and then any descriptions that are shipped."""
    glosses: list[list[int]]


class _Batch(NamedTuple):
    terms: Tensor
    """Those that it has, each once. The other two index into these."""
    clues: tuple[Tensor, Tensor]
    answers: tuple[Tensor, Tensor]
    """Each is the terms of all its bags, and where each bag starts."""
    owners: Tensor
    """The clue that each of the answers' bags belongs to."""


def trained(
    pretrained: Floats,
    rarities: Floats,
    lessons: Sequence[Lesson],
    chatter: Sequence[int],
    scale: float = 1,
) -> Floats:
    """Their lengths are the weights. `scale` multiplies the steps, for a large vocabulary.

    People say "I put my ... there", which no definition does. So the `chatter` terms are strewn
    among the clues, until they count for little.
    """
    torch.manual_seed(0)
    random, inputs = Random(0), torch.from_numpy(pretrained - pretrained.mean(axis=0))
    shared = nn.Parameter(_whitening(inputs))
    weigher = nn.Parameter(torch.zeros(inputs.shape[1]))
    first_weights = torch.from_numpy(rarities / rarities.mean())

    def from_pretrained(terms: Tensor) -> Tensor:
        weights = first_weights[terms] * torch.exp(inputs[terms] @ weigher * 3)
        return normalize(inputs[terms] @ shared) * weights[:, None]

    batches = _batches(lessons, chatter, random)
    optimiser = torch.optim.Adam([shared, weigher], SHARED_RATE)
    _descend(optimiser, int(SHARED_STEPS * scale), lambda: _loss(next(batches), from_pretrained))

    start = from_pretrained(torch.arange(len(inputs))).detach()
    own = nn.Parameter(torch.zeros_like(start))
    optimiser = torch.optim.AdamW([own], OWN_RATE, weight_decay=OWN_DECAY, fused=True)
    _descend(
        optimiser,
        int(OWN_STEPS * scale),
        lambda: _loss(next(batches), lambda terms: start[terms] + own[terms]),
    )
    return (start + own).detach().numpy()


def _whitening(inputs: Tensor) -> Tensor:
    _, spreads, directions = torch.pca_lowrank(inputs, WIDTH, center=False, niter=4)
    return directions * (spreads / spreads.mean()) ** -0.5


def _descend(optimiser: torch.optim.Optimizer, steps: int, loss_now: Callable[[], Tensor]) -> None:
    rates = torch.optim.lr_scheduler.LinearLR(optimiser, 1, 0.05, steps)
    for _ in range(steps):
        optimiser.zero_grad()
        loss_now().backward()
        optimiser.step()
        rates.step()


def _loss(batch: _Batch, vectors_of: Callable[[Tensor], Tensor]) -> Tensor:
    vectors = vectors_of(batch.terms)
    clues, senses = (
        normalize(embedding_bag(terms, vectors, starts, mode="sum"))
        for terms, starts in (batch.clues, batch.answers)
    )
    answers = normalize(torch.zeros_like(clues).index_add(0, batch.owners, senses))
    return cross_entropy(SHARPNESS * clues @ answers.T, torch.arange(len(clues)))


def _batches(lessons: Sequence[Lesson], chatter: Sequence[int], random: Random) -> Iterator[_Batch]:
    """Each word gives one of its texts as a clue, and some of the others as its answer."""
    shipped = [each for each in lessons if each.senses[1:]]
    pool = [each for each in shipped for _ in range(1 + len(each.senses) // 4)]
    others = [each for each in lessons if not each.senses[1:]]
    while True:
        picked = random.sample(pool, BATCH) + random.sample(others, min(len(others), BATCH // 2))
        clues, answers, owners = [], [], []
        for at, (senses, glosses) in enumerate({id(each): each for each in picked}.values()):
            clue = random.choice([*senses[1:], *glosses, *glosses])
            rest = [each for each in senses[1:] if each is not clue]
            answer = [senses[0], *random.sample(rest, random.randint(0, min(6, len(rest))))]
            kept = [term for term in clue if random.random() > DROPPED] or clue
            clues.append(kept + random.sample(chatter, random.choice(CHATTER_COUNTS)))
            answers += answer
            owners += [at] * len(answer)
        flat = [term for bag in (*clues, *answers) for term in bag]
        terms, places = torch.tensor(flat).unique(return_inverse=True)
        cut = sum(map(len, clues))
        bags = ((places[:cut], _starts(clues)), (places[cut:], _starts(answers)))
        yield _Batch(terms, *bags, torch.tensor(owners))


def _starts(bags: Sequence[Sequence[int]]) -> Tensor:
    return torch.from_numpy(np.cumsum([0, *map(len, bags[:-1])]))
