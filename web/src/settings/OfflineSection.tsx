import { t } from "../app/wording";
import { host } from "../device/host";
import { OfflineNote } from "../offline/OfflineNote";
import { offline, takeUpdate, updateWaits } from "../offline/offline";
import { Button } from "../ui/Button";
import { toast } from "../ui/toast";

export function OfflineSection() {
  if (host === "android") return null;
  return (
    <section class="card stack">
      <h2>{t("offline-title")}</h2>
      {offline.value === "impossible" ? (
        <small class="muted">{t(isSecureContext ? "offline-denied" : "offline-needs-https")}</small>
      ) : (
        <OfflineNote />
      )}
      {updateWaits.value && (
        <Button
          kind="primary"
          icon="again"
          onClick={() => takeUpdate().then(() => toast(t("update-other-tabs")))}
          data-action="update"
        >
          {t("update-now")}
        </Button>
      )}
    </section>
  );
}
