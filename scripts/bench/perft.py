"""Times `dama perft` against other programs, in turns.

    python3 scripts/bench/perft.py DAMA VARIANT DEPTH PEER...

Each PEER is a command that is given the depth, counts from the opening position and prints the leaves.
"""

import shlex
import sys
from statistics import median

from timing import run

ROUNDS = 5

if len(sys.argv) < 5:
    raise SystemExit(__doc__)
dama, variant, depth, *peers = sys.argv[1:]
commands = [[dama, "perft", "--variant", variant], *map(shlex.split, peers)]
rounds = [[run([*command, depth]) for command in commands] for _ in range(ROUNDS)]
for index, command in enumerate(commands):
    leaves = int(rounds[0][index].last_line)
    speed = leaves / median(runs[index].seconds for runs in rounds) / 1e6
    ratio = median(runs[index].seconds / runs[0].seconds for runs in rounds)
    print(f"{shlex.join(command)}: {leaves} leaves, {speed:.0f} M a second, {ratio:.2f} times Dama's time")
