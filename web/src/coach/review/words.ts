import "wording:coach";
import { t } from "../../app/wording";
import type { Variant } from "../../rules/types";
import type { Reason, Verdict } from "../door/types";

/** The signs of game notation, so that no verdict is told by colour alone. */
export const SIGNS: Partial<Record<Verdict, string>> = { inaccuracy: "?!", mistake: "?", blunder: "??" };

/** Why a move was bad, said to its player, or with `theirs` to the player who faced it. */
export const whyText = ({ code, gives, takes }: Reason, variant: Variant, theirs = false): string =>
  t(`why-${code}`, { gives, takes, variant, who: theirs ? "theirs" : "mine" });
