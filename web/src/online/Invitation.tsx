import { useState } from "preact/hooks";
import { t } from "../app/wording";
import { useWakeLock } from "../device/device";
import { rulesText } from "../rules/words";
import { Button } from "../ui/Button";
import { Notation } from "../ui/Isolate";
import { Screen } from "../ui/Screen";
import { Confirm } from "../ui/Sheet";
import { Waiting } from "./Arriving";
import { RoomLink } from "./RoomLink";
import { rulesOf } from "./room";
import type { Room, Visit } from "./Visit";

/** The host's screen until the friend comes. */
export function Invitation({ visit, room }: { visit: Visit; room: Room }) {
  const [asking, setAsking] = useState(false);
  const { time } = room.terms;
  useWakeLock(true);
  const subtitle = (
    <>
      {rulesText(rulesOf(room))}
      {time && " · "}
      {time && <Notation>{`${time.initial / 60_000}+${time.increment / 1000}`}</Notation>}
    </>
  );
  return (
    <Screen title={t("invite-friend")} subtitle={subtitle}>
      <Waiting>{t(visit.trouble.value ? "reconnecting" : "awaiting-friend")}</Waiting>
      <RoomLink visit={visit} room={room} code={room.code} />
      <small class="muted centred">{t("invitation-lasts")}</small>
      <Button kind="quiet" onClick={() => setAsking(true)} data-action="withdraw">
        {t("withdraw")}
      </Button>
      {asking && (
        <Confirm
          title={t("withdraw-question")}
          action={t("withdraw-confirm")}
          danger
          onConfirm={() => visit.act({ kind: "withdraw" })}
          onClose={() => setAsking(false)}
        />
      )}
    </Screen>
  );
}
