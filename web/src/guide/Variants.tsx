import "./guide.css";
import "wording:guide";
import { goBack, href } from "../app/router";
import { changeSettings, settings } from "../app/settings";
import { t } from "../app/wording";
import { VARIANTS, type Variant } from "../rules/types";
import { variantName } from "../rules/words";
import { Button } from "../ui/Button";
import { Screen } from "../ui/Screen";
import { MovingPicture } from "./MovingPicture";

function choose(variant: Variant) {
  changeSettings({ variant, askedVariant: true });
  goBack();
}

/** `#/variants`: all eight rule sets, by place and picture. */
export function Variants() {
  return (
    <Screen title={t("which-dama")} wide>
      <div class="card-grid">
        {VARIANTS.map((variant) => {
          const chosen = variant === settings.value.variant;
          const verb = t(chosen ? "chosen" : "choose");
          return (
            <section
              key={variant}
              class={chosen ? "card illustrated chosen" : "card illustrated"}
              data-variant={variant}
            >
              <MovingPicture variant={variant} />
              <div>
                <h2>{variantName(variant)}</h2>
                <small class="place">{t(`place-${variant}`)}</small>
                <p>{t(`summary-${variant}`)}</p>
                <div class="row">
                  <Button
                    kind={chosen ? "primary" : "plain"}
                    aria-label={`${verb} ${variantName(variant)}`}
                    aria-pressed={chosen}
                    onClick={() => choose(variant)}
                  >
                    {verb}
                  </Button>
                  <Button
                    kind="quiet"
                    href={href("rules", variant)}
                    aria-label={`${t("rules")}: ${variantName(variant)}`}
                  >
                    {t("rules")}
                  </Button>
                </div>
              </div>
            </section>
          );
        })}
      </div>
    </Screen>
  );
}
