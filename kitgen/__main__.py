"""The start of the `kitgen` command, and of `python -m kitgen`."""

import os


def run() -> None:
    """Imports the commands only once Ctrl-C can be caught."""
    try:
        from kitgen.cli.main import main

        main()
    except KeyboardInterrupt:
        # No command had begun. A plain exit would not do: after Ctrl-C in some imports, Python ends by the signal.
        os._exit(130)


if __name__ == "__main__":
    run()
