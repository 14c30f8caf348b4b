import { href } from "../app/router";
import { t } from "../app/wording";
import { LazyAdvice } from "../coach/progress/LazyAdvice";
import type { SavedGame } from "../storage/record";
import { MenuItem } from "../ui/Button";

/** Other screens that take this game: rows of the game's menu and, once it is over, of its end sheet. */
export function GameLinks({ game, over }: { game: SavedGame; over: boolean }) {
  return (
    <>
      {!over && <MenuItem icon="book" label={t("how-to-play")} href={href("rules", game.rules.variant)} />}
      {over && <LazyAdvice game={game} />}
      {over && game.actions.length > 0 && (
        <MenuItem icon="chart" label={t("review-game")} href={href("review", game.id)} data-action="review" />
      )}
      {game.actions.length > 0 && (over || !game.online) && (
        <MenuItem
          icon="share"
          label={t("replay-and-share")}
          href={href("replay", game.id)}
          data-action="replay"
        />
      )}
      <MenuItem icon="plus" label={t("new-game")} href={href()} />
    </>
  );
}
