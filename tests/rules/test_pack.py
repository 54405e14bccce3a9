from random import Random

from hypothesis import given
from hypothesis import strategies as st

from aliasgame.classic import Pack


def deal(pack, words, times, random):
    dealt = []
    for _ in range(times):
        draw = pack.draw(words, random, on_table=dealt[-1:])
        pack = pack.after(draw)
        dealt.append(draw.word)
    return pack, dealt


@given(st.integers(2, 60), st.integers())
def test_no_word_comes_twice_until_every_word_has_come(size, seed):
    words = [f"word{n}" for n in range(size)]
    _, dealt = deal(Pack(), words, 3 * size, Random(seed))
    for start in range(0, 3 * size, size):
        assert sorted(dealt[start : start + size]) == sorted(words)
    assert dealt[size - 1] != dealt[size]


def test_a_pack_of_one_word_still_deals():
    assert deal(Pack(), ["only"], 3, Random(0))[1] == ["only"] * 3


def test_a_reshuffle_forgets_only_the_words_in_play():
    pack, _ = deal(Pack(), ["cat", "dog"], 2, Random(0))
    pack, _ = deal(pack, ["tea", "jam"], 3, Random(0))
    assert pack.unseen(["cat", "dog", "emu"]) == ["emu"]


@given(st.integers())
def test_a_turn_that_goes_through_a_short_list_gets_no_word_twice_running(seed):
    pack, dealt, random = Pack(), [], Random(seed)
    for _ in range(30):
        draw = pack.draw(["cat", "dog", "emu"], random, on_table=dealt)
        assert [draw.word] != dealt[-1:]
        pack = pack.after(draw)
        dealt.append(draw.word)
