"""The start of the `kitgen` command, and of `python -m kitgen`."""

import sys

_END_WITH_THEIR_KIT = ("build", "check", "stats")
"""After these commands the process ends. Freeing their kit first would take a tenth of a large build's time."""


def run() -> None:
    """Imports the commands only once Ctrl-C can be caught."""
    try:
        import gc

        if sys.argv[1:] and sys.argv[1] in _END_WITH_THEIR_KIT:
            gc.disable()

        from kitgen.cli.main import main

        main()
    except KeyboardInterrupt:
        sys.exit(130)


if __name__ == "__main__":
    run()
