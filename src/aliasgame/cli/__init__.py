"""The `aliasgame` command. A file a command, beside what they share."""

import io
import os
import sys
from importlib.metadata import version

import typer

from aliasgame.cli.backup import backup
from aliasgame.cli.explain import explain
from aliasgame.cli.guess import guess
from aliasgame.cli.judge import judge
from aliasgame.cli.link import link
from aliasgame.cli.listen import listen
from aliasgame.cli.pack import pack
from aliasgame.cli.print_kit import print_kit
from aliasgame.cli.replay import replay
from aliasgame.cli.restore import restore
from aliasgame.cli.serve import serve

app = typer.Typer(
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
    context_settings={"help_option_names": ["-h", "--help"]},
    help="The party games Alias and Alias Dice. With no command, it serves them.",
    epilog="Example: aliasgame --port 8000",
)
app.command(epilog="Example: aliasgame serve --port 8000 --db party.sqlite")(serve)
app.command(epilog="Example: aliasgame link --db party.sqlite")(link)
app.command(epilog="Example: aliasgame replay game.jsonl")(replay)
app.command(epilog="""Example: echo '{"word": "handbag", "clue": "a bag"}' | aliasgame judge""")(
    judge
)
app.command(epilog="""Example: echo '{"clue": "a small rodent"}' | aliasgame guess""")(guess)
app.command(epilog="""Example: echo '{"word": "mouse"}' | aliasgame explain""")(explain)
app.command(epilog="Example: aliasgame listen clue.wav --lang de")(listen)
app.command(epilog="Example: aliasgame pack my-words.xlsx")(pack)
app.command("print", epilog="Example: aliasgame print de --out alias.pdf")(print_kit)
app.command(epilog="Example: aliasgame backup friday.sqlite")(backup)
app.command(epilog="Example: aliasgame restore friday.sqlite --db postgresql:///alias")(restore)


def main() -> None:
    # The guesser's sums are small, and NumPy's spare threads would spin on every core after each.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    arguments = sys.argv[1:]
    if arguments == ["--version"]:
        print(f"aliasgame {version('aliasgame')}")
        return
    if not arguments or (arguments[0].startswith("-") and arguments[0] not in ("-h", "--help")):
        arguments.insert(0, "serve")
    app(arguments, prog_name="aliasgame")
