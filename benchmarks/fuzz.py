"""Sends a real host bad messages made from the protocol's own types, and watches its memory. It opens no socket.

python -m benchmarks.fuzz [--messages 1000000] [--seed 1]
"""

import argparse
import resource
import sys

from tests.support.fuzzer import Fuzzer

REPORTS = 10
MOST_GROWTH_MIB = 10  # from the first report to the last


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--messages", type=int, default=10**6)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    fuzzer, peaks = Fuzzer(options.seed), []
    for report in range(1, REPORTS + 1):
        while fuzzer.bad < report * options.messages // REPORTS:
            fuzzer.send_one()
        peaks.append(resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024)
        print(f"{fuzzer.bad:>9} bad, {fuzzer.outcomes['taken']:>6} taken, {peaks[-1]:.0f} MiB at the most", flush=True)
    fuzzer.check_the_table()
    print(", ".join(f"{outcome} {count}" for outcome, count in fuzzer.outcomes.most_common()))
    return int(peaks[-1] - peaks[0] > MOST_GROWTH_MIB)


if __name__ == "__main__":
    sys.exit(main())
