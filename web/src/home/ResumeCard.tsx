import { useEffect, useState } from "preact/hooks";
import { href } from "../app/router";
import { t } from "../app/wording";
import { Diagram } from "../board/Diagram";
import { computerSide, isFinished, replays } from "../play/games";
import { viewGame } from "../rules/rules";
import { variantName } from "../rules/words";
import { latestGame } from "../storage/games";
import type { SavedGame } from "../storage/record";
import { Icon } from "../ui/Icon";

/** The game that was left unfinished, if there is one. */
export function ResumeCard() {
  const [game, setGame] = useState<SavedGame>();
  useEffect(() => {
    latestGame(replays).then((latest) => latest && !isFinished(latest) && setGame(latest));
  }, []);
  if (!game) return null;
  const opponent = game.players[computerSide(game) ?? "white"];
  return (
    <a class="card home-card resume" href={href("game", game.id)} data-action="resume">
      <Diagram scene={viewGame(game)} bottom={game.bottom} />
      <span class="menu-text">
        <strong>{t("resume-game")}</strong>
        <small>{variantName(game.rules.variant)}</small>
        <small>
          {opponent.kind === "computer"
            ? t("computer-level", { level: opponent.level })
            : t(game.online ? "online-with-friend" : "play-human")}
        </small>
      </span>
      <Icon name="forward" />
    </a>
  );
}
