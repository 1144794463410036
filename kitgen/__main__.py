"""The start of the `kitgen` command, and of `python -m kitgen`."""

import sys


def run() -> None:
    """Imports the commands only once Ctrl-C can be caught."""
    try:
        from kitgen.cli.main import main

        main()
    except KeyboardInterrupt:
        sys.exit(130)


if __name__ == "__main__":
    run()
