import { settings } from "../app/settings";
import { t } from "../app/wording";
import { type GameView, type Outcome, opponentOf, type Side } from "../rules/types";
import type { SavedGame } from "../storage/record";
import { timeLeft } from "./clock";
import { seatNote } from "./commentary";
import { computerSide, scoreOf } from "./games";
import { playerName } from "./names";
import type { Prompt } from "./PromptBox";
import { ClockFace, Seat } from "./Seat";

interface LocalSeatProps {
  game: SavedGame;
  view: GameView;
  outcome: Outcome | null;
  side: Side;
  /** For the side to move. */
  prompt: Prompt | null;
}

export function LocalSeat({ game, view, outcome, side, prompt }: LocalSeatProps) {
  const { clock, ending } = game;
  const computer = computerSide(game);
  const active = !outcome && view.turn === side;
  const score = scoreOf(game, outcome);

  function status(): string | undefined {
    if (outcome)
      return outcome.winner === opponentOf(side) ? undefined : t(outcome.winner ? "winner" : "result-draw");
    if (active) return t(side === computer ? "thinking" : "your-turn");
    return computer ? undefined : t("their-turn");
  }

  function left(running: NonNullable<typeof clock>): number {
    if (side !== view.turn) return running.left[side];
    return ending?.reason === "time" ? 0 : timeLeft(running, side, Date.now());
  }

  return (
    <Seat
      side={side}
      name={playerName(game, side)}
      status={status()}
      note={outcome || side === computer ? undefined : seatNote(view, side)}
      active={active}
      taken={view.lost[opponentOf(side)]}
      score={game.score.white + game.score.black > 0 ? score[side] : undefined}
      prompt={active ? prompt : null}
      turned={!computer && side !== game.bottom && settings.value.faceToFace}
    >
      {clock && <ClockFace left={() => left(clock)} running={active && clock.since !== null} />}
    </Seat>
  );
}
