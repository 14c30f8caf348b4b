import "wording:library";
import "wording:play";
import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { t } from "../app/wording";
import { GameError } from "../play/games";
import { RulesError } from "../rules/rules";
import { refusalText } from "../rules/words";
import { Problem } from "../ui/Screen";
import type { AnyGame } from "./anyGame";
import { LinkError } from "./link";
import { findGame } from "./reference";

function causeOf(error: unknown): string {
  if (error instanceof LinkError) return t(`link-${error.code}`);
  if (error instanceof RulesError) return t("game-illegal", { cause: refusalText(error) });
  return t(`game-${error instanceof GameError ? error.code : "damaged"}`);
}

interface WithGameProps {
  reference: string | undefined;
  children: (game: AnyGame) => ComponentChildren;
}

/** Finds the game that an address refers to, or shows a screen that says why it cannot. */
export function WithGame({ reference = "", children }: WithGameProps) {
  const [found, setFound] = useState<{ game: AnyGame } | { error: unknown }>();
  useEffect(() => {
    findGame(reference).then(
      (game) => setFound({ game }),
      (error: unknown) => setFound({ error }),
    );
  }, [reference]);
  if (!found) return null;
  return "game" in found ? children(found.game) : <Problem message={causeOf(found.error)} />;
}
