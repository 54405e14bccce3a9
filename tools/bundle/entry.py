"""Where the bundled program starts. With arguments it is the `aliasgame` command."""

import os
import subprocess
import sys
import webbrowser

from aliasgame.server.process import worker_main


class SystemBrowser(webbrowser.BaseBrowser):
    """On Linux it must be started without the bundle's libraries, which would break it."""

    def open(self, url: str, new: int = 0, autoraise: bool = True) -> bool:
        libraries = os.environ.get("LD_LIBRARY_PATH_ORIG", "")
        program = os.environ.get("BROWSER") or "xdg-open"
        environment = {**os.environ, "LD_LIBRARY_PATH": libraries}
        quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
        try:
            subprocess.Popen([program, url], env=environment, start_new_session=True, **quiet)
        except OSError:
            return False
        return True


def main() -> None:
    # The server starts its slow work as it would with Python itself.
    if sys.argv[-2:] == ["-m", worker_main.__name__]:
        return worker_main.main()

    from aliasgame import cli
    from aliasgame.cli.database import data_folder

    if sys.platform == "linux":
        webbrowser.register("system", None, SystemBrowser(), preferred=True)
    # Windows gives a program that has no console nowhere to write.
    if sys.stdout is None or sys.stderr is None:
        data_folder().mkdir(parents=True, exist_ok=True)
        sys.stdout = sys.stderr = (data_folder() / "log.txt").open("a", 1, "utf-8")
    sys.argv[1:] = sys.argv[1:] or ["serve", "--desktop"]
    return cli.main()


if __name__ == "__main__":
    main()
