"""How many games of the bundled kit `kitgen simulate` plays in a second of CPU time, on all cores together.

    python benchmarks/simulation.py [--games N] [--runs N]

Start-up, loading the kit and the comparison with the other strategies all count against the figure.
"""

import argparse
import json
import os
import platform
import statistics
import subprocess
import sys

KITGEN = (sys.executable, "-c", "from kitgen.cli.main import main; main()")


def cpu_seconds() -> float:
    times = os.times()
    return times.children_user + times.children_system


def games_a_second(games: int, strategy: str) -> float:
    command = [*KITGEN, "simulate", "blucifer-winter", "--json", "--games", str(games), "--strategy", strategy]
    began = cpu_seconds()
    result = subprocess.run(command, check=True, capture_output=True)
    return json.loads(result.stdout)["games"] / (cpu_seconds() - began)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--games", type=int, default=2000)
    parser.add_argument("--runs", type=int, default=3)
    options = parser.parse_args()
    print(f"{os.cpu_count()} cores, {platform.machine()}, Python {platform.python_version()}, {options.games:,} games")
    for strategy in ("careful", "novice"):
        rates = [games_a_second(options.games, strategy) for _ in range(options.runs)]
        median = statistics.median(rates)
        print(f"{strategy}: {median:.0f} games a second of CPU time ({min(rates):.0f} to {max(rates):.0f})")


if __name__ == "__main__":
    main()
