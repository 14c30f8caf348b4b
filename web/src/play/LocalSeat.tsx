import { settings } from "../app/settings";
import { t } from "../app/wording";
import { type GameView, type Outcome, opponentOf, type Side } from "../rules/types";
import { sideName } from "../rules/words";
import type { SavedGame } from "../storage/record";
import { timeLeft } from "./clock";
import { drawWarning } from "./commentary";
import { computerSide, scoreOf } from "./games";
import type { Prompt } from "./PromptBox";
import { ClockFace, Seat } from "./Seat";

export function playerName(game: SavedGame, side: Side): string {
  const player = game.players[side];
  if (player.kind === "computer") return t("computer-level", { level: player.level });
  return player.name || (computerSide(game) ? t("you") : sideName(side));
}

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
      note={outcome || side === computer ? undefined : drawWarning(view)}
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
