"""Times `dama pdn check` on a collection of English games, against pydraughts on a sample of them.

    scripts/bench/pdn DAMA FILE
"""

import re
import sys
import tempfile
import time
from pathlib import Path
from statistics import median

from draughts import Board, Move
from timing import run

ROUNDS = 5
SAMPLE = 20


def replay(moves: list[str]) -> None:
    board = Board("english")
    for text in moves:
        board.push(Move(board, pdn_move=text))


if len(sys.argv) != 3:
    raise SystemExit(__doc__)
dama, path = sys.argv[1:]
text = Path(path).read_bytes()

runs = [run([dama, "pdn", "check", path]) for _ in range(ROUNDS)]
seconds = median(each.seconds for each in runs)
print(f"Dama: {runs[0].last_line}, in {seconds:.2f} s")

# pydraughts is handed the moves ready split, without the result, so only its replaying is timed.
games = [game.rsplit("]", 1)[1] for game in text.decode().split("[Event ")[1:]]
sample = [re.findall(r"\d+(?:[-x]\d+)+", game.rsplit(None, 1)[0]) for game in games[:: len(games) // SAMPLE]]
began = time.process_time()
for moves in sample:
    replay(moves)
each = (time.process_time() - began) / len(sample)
print(f"pydraughts: {each * 1000:.0f} ms a game over {len(sample)}, {each * len(games) / seconds:.0f} times Dama's time")

with tempfile.NamedTemporaryFile() as larger:
    for _ in range(10):
        larger.write(text + b"\n")
    larger.flush()
    for name, file in [("The file", path), ("Ten times the file", larger.name)]:
        # A child's peak starts from its parent's, so it is asked of a small parent.
        measured = run(["/usr/bin/time", "-o", "/dev/stdout", "-f", "%M", dama, "pdn", "check", file])
        print(f"{name}: {int(measured.last_line) / 1024:.1f} MB at the peak")
