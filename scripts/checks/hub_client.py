"""pydraughts, as a real Hub client and the referee, has the program that DAMA_BIN names play whole games."""

import logging
import os
import signal
import unittest
from concurrent.futures import ThreadPoolExecutor

from draughts import BLACK, WHITE, Board
from draughts.engine import HubEngine, Limit

# Only a hang can take this long.
SECONDS_ALLOWED = 300


class WholeGames(unittest.TestCase):
    def engine(self, **options: str) -> HubEngine:
        engine = HubEngine([os.environ["DAMA_BIN"], "hub", "--seed", "1"])
        self.addCleanup(engine.kill_process)
        engine.configure(options)
        engine.init()
        self.assertEqual(engine.id["name"], "Dama")
        return engine

    def play(self, variant: str, strong_side: int) -> None:
        """Full strength beats level 1. The client refuses any move that is not legal by its own rules."""
        strong, weak = self.engine(), self.engine(strength="1")
        board = Board(variant)
        with self.assertNoLogs("pydraughts", logging.WARNING):
            while not board.is_over():
                engine = strong if board.turn == strong_side else weak
                board.push(engine.play(board, Limit(nodes=5000), ponder=False).move)
        self.assertEqual(board.winner(), strong_side)

    def test_international(self) -> None:
        self.play("standard", WHITE)

    def test_english_as_the_first_mover(self) -> None:
        self.play("english", BLACK)

    def test_english_as_the_second_mover(self) -> None:
        self.play("english", WHITE)

    def test_pondering_on_a_clock(self) -> None:
        engine, board, clock = self.engine(), Board("standard"), Limit(time=1, inc=0.01)
        with ThreadPoolExecutor() as pool:
            for _ in range(3):
                result = engine.play(board, Limit(depth=4), ponder=False)
                board.push(result.move)
                board.push(result.ponder or board.legal_moves()[0])
                pondering = pool.submit(engine.play, board, clock, True)
                engine.ponderhit()
                legal = [move.hub_move for move in board.legal_moves()]
                self.assertIn(pondering.result().move.hub_move, legal)


if __name__ == "__main__":
    signal.alarm(SECONDS_ALLOWED)
    unittest.main()
