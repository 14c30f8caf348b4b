import { useEffect, useState } from "preact/hooks";
import type { ScreenProps } from "../../app/router";
import { href, navigate } from "../../app/router";
import { t } from "../../app/wording";
import { gameTitle } from "../../play/names";
import { viewGame } from "../../rules/rules";
import type { AnyGame } from "../anyGame";
import { readAnnotated } from "../pdn/door";
import type { Annotated } from "../pdn/types";
import { WithGame } from "../WithGame";
import { Viewer } from "./Viewer";

/** `#/replay/<reference>`: a saved game, or the game in a link. */
export function Replay({ args: [reference] }: ScreenProps) {
  return <WithGame reference={reference}>{(game) => <Replaying game={game} />}</WithGame>;
}

function Replaying({ game }: { game: AnyGame }) {
  // A kept game's comments need the reader of files. Without it, its moves still replay.
  const [annotated, setAnnotated] = useState<Annotated | "loading" | undefined>(
    game.pdn ? "loading" : undefined,
  );
  const room = game.online && !game.ending && !viewGame(game).outcome ? game.online.room : undefined;
  useEffect(() => {
    if (room) navigate(href("online", room), { replace: true });
    else if (game.pdn) readAnnotated(game.pdn).then(setAnnotated, () => setAnnotated(undefined));
  }, [game, room]);
  if (room || annotated === "loading") return null;
  return <Viewer game={game} title={game.id ? gameTitle(game) : t("shared-game")} annotated={annotated} />;
}
