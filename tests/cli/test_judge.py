import json
import subprocess

from tests.cli.run import aliasgame
from tests.support.servers import COMMAND


def test_each_line_is_answered_before_the_next_is_sent():
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([*COMMAND, "judge"], **pipes) as judge:

        def ask(**line):
            judge.stdin.write(json.dumps(line).encode() + b"\n")
            judge.stdin.flush()
            return json.loads(judge.stdout.readline())

        foul = {"verdict": "foul", "reason": "“bag” is part of “handbag”"}
        assert ask(word="handbag", clue="a small bag") == foul
        assert ask(word="handbag", clue="a small bag", guesses=["bag"])["verdict"] == "ok"
        assert ask(word="running", guess="run") == {"correct": False}
        assert ask(word="cat", clue="\x00\ud800")["verdict"] == "ok"
        assert ask(word="cat", clue="")["verdict"] == "ok"
    assert judge.returncode == 0


def test_a_wrong_line_is_named_and_the_rest_are_answered():
    lines = [{"word": "cat", "clue": "x" * 301}, {"word": "cat"}, {"word": 1, "guess": "a"}]
    text = "\n".join([*map(json.dumps, lines), "cat", '{"word": "cat", "guess": "Cat"}'])
    status, out, errors = aliasgame("judge", stdin=text.encode("utf-16"))
    *refusals, last = map(json.loads, out.splitlines())
    assert (status, last) == (2, {"correct": True})
    assert [list(refusal) for refusal in refusals] == [["error"]] * 4
    assert "line 1: a clue can have at most 300 characters" in errors
    assert "line 4: it isn't JSON" in errors


def test_an_unknown_language():
    status, _, errors = aliasgame("judge", "--lang", "xx")
    assert status == 2
    assert "'xx'" in errors
