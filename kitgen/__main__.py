"""`python -m kitgen`."""

from kitgen.cli.main import main

main()
