import { useState } from "preact/hooks";
import { href } from "../app/router";
import { t } from "../app/wording";
import { type GameView, opponentOf } from "../rules/types";
import { sideName } from "../rules/words";
import type { SavedGame } from "../storage/record";
import { MenuItem, Tool } from "../ui/Button";
import { Confirm, Sheet } from "../ui/Sheet";
import { end } from "./changes";
import { GameLinks } from "./GameLinks";
import { computerSide } from "./games";
import { MoveList } from "./MoveList";
import { offerDrawToComputer } from "./useComputer";
import type { Change } from "./useSavedGame";

interface GameMenuProps {
  game: SavedGame;
  view: GameView;
  over: boolean;
  apply: Change;
}

/** The last tool under the board, and the sheets that it opens. */
export function GameMenu({ game, view, over, apply }: GameMenuProps) {
  const [open, show] = useState<"menu" | "moves" | "draw" | "resign" | null>(null);
  const close = () => show(null);
  const computer = computerSide(game);
  const asker = computer ? opponentOf(computer) : view.turn;
  const names = { asker: sideName(asker), other: sideName(opponentOf(asker)) };

  function offerDraw() {
    show(computer ? null : "draw");
    if (computer) offerDrawToComputer(game, apply);
  }

  return (
    <>
      <Tool icon="more" label={t("menu")} onClick={() => show("menu")} data-action="menu" />
      {open === "menu" && (
        <Sheet title={t("menu")} onClose={close}>
          <div class="menu">
            <MenuItem icon="list" label={t("moves")} onClick={() => show("moves")} data-action="moves" />
            <MenuItem
              icon="draw"
              label={t("offer-draw")}
              onClick={offerDraw}
              disabled={over || view.turn === computer}
              data-action="draw"
            />
            <MenuItem
              icon="flag"
              label={t("resign")}
              onClick={() => show("resign")}
              disabled={over}
              data-action="resign"
            />
          </div>
          <div class="menu">
            <GameLinks game={game} over={over} />
            <MenuItem icon="settings" label={t("settings")} href={href("settings")} />
          </div>
        </Sheet>
      )}
      {open === "moves" && (
        <Sheet title={t("moves")} onClose={close}>
          <MoveList history={view.history} />
        </Sheet>
      )}
      {open === "draw" && !over && (
        <Confirm
          title={t("draw-question", names)}
          action={t("draw-accept")}
          onConfirm={() => apply((now, time) => end(now, { winner: null, reason: "agreement" }, time))}
          onClose={close}
        />
      )}
      {open === "resign" && !over && (
        <Confirm
          title={computer ? t("resign-question") : t("resign-question-side", names)}
          action={t("resign")}
          danger
          onConfirm={() =>
            apply((now, time) => end(now, { winner: opponentOf(asker), reason: "resignation" }, time))
          }
          onClose={close}
        />
      )}
    </>
  );
}
