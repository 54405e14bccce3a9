from hypothesis import given
from hypothesis import strategies as st
from jsonpatch import apply_patch
from msgspec import to_builtins

from aliasgame.protocol.patches import changes

values = st.recursive(
    st.none() | st.sampled_from(["x", "y", 2, 3]),
    lambda inner: st.lists(inner) | st.dictionaries(st.sampled_from(["a", "b/", "~1"]), inner),
    max_leaves=12,
)


@given(values, values)
def test_another_library_gets_the_new_value_from_the_patch(old, new):
    patch = to_builtins(list(changes(old, new, "/game")))
    assert apply_patch({"game": old}, patch) == {"game": new}


def test_a_feed_that_moves_on_by_a_line_takes_two_changes():
    patch = changes(list(range(200)), [0, *range(2, 201)], "")
    assert [(each.op, each.path) for each in patch] == [("remove", "/1"), ("add", "/199")]
