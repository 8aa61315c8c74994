// What goes on once Python has had the network to itself: saving the site, and watching for releases.

import { computed, effect, signal } from "@preact/signals";
import { view } from "../../app/game.js";
import { searched } from "../../app/solution.js";
import { engine } from "../../engine/client.js";
import { config } from "../../platform/config.js";
import { onDownloaded } from "../../platform/download.js";
import { isOutdated, SCOPE } from "../../platform/releases.js";
import { locale, t } from "../../platform/text.js";
import { toast } from "../../ui/toast.jsx";
import { hasUpdate, save, saveTheRest, saving } from "./saving.js";
import { prepareSnapshot } from "./snapshot.js";

const LOOK_EVERY_MILLISECONDS = 30 * 60_000;

const workers = navigator.serviceWorker;
const isSettled = signal(false);
const reload = () => location.reload();

export default function OfflineStatus() {
  return (
    <div class="offline" data-settled={isSettled.value}>
      {workers ? (
        <Saved />
      ) : (
        <p>{t("Offline use needs HTTPS, and a window that is not private.")}</p>
      )}
      {hasUpdate.value && (
        <p>
          {t("This page is out of date.")} <Action label={t("Reload the page")} run={reload} />
        </p>
      )}
    </div>
  );
}

function Saved() {
  const { unsaved, hasFailed, fraction } = saving.value;
  const failure = hasFailed && (
    <>
      {unsaved === null
        ? t("Could not be saved for offline use.")
        : t("Some of it could not be saved.")}{" "}
      {t("Check the connection and the free space.")} <Action label={t("Try again")} run={save} />
    </>
  );
  if (unsaved === null) return <p role="status">{failure || t("Saving for offline use…")}</p>;
  const digits = { minimumFractionDigits: 1, maximumFractionDigits: 1 };
  const size = (unsaved / 1e6).toLocaleString(locale, digits);
  const offer =
    fraction === null ? (
      <Action label={t("Save the rest ({size} MB)", { size })} run={saveTheRest} />
    ) : (
      <progress aria-label={t("Saving the rest")} value={fraction} />
    );
  return (
    <p>
      <span role="status" data-testid="offline-ready">
        {unsaved
          ? t(
              "Works offline. Other word lists, meanings, Strands and the picture reader are saved when first used.",
            )
          : t(
              "Works offline, with every word list, the meanings, Strands and the picture reader.",
            )}{" "}
      </span>
      {failure || (unsaved > 0 && offer)}
    </p>
  );
}

/** @param {{label: string, run: () => unknown}} props */
function Action({ label, run }) {
  return (
    <button type="button" class="quiet" onClick={() => run()}>
      {label}
    </button>
  );
}

async function lookForRelease() {
  if (document.hidden || hasUpdate.peek()) return;
  if (await isOutdated()) hasUpdate.value = true;
}

async function begin() {
  for (const event of ["visibilitychange", "online"]) addEventListener(event, lookForRelease);
  setInterval(lookForRelease, LOOK_EVERY_MILLISECONDS);
  if (workers) {
    onDownloaded(save);
    addEventListener("online", save);
    workers.addEventListener("controllerchange", save);
    await save(); // first, so that the snapshot is made from the saved files
  }
  await prepareSnapshot().catch(() => {});
  isSettled.value = true;
}

// Held for as long as the page is open, so that an update keeps this release's files.
// Not for visitors: the name of a lock.
navigator.locks
  ?.request(`boggle-release ${SCOPE} ${config.release}`, { mode: "shared" }, () => {
    return new Promise(() => {});
  })
  .catch(() => {});

let hasBegun = false;
effect(() => {
  if (hasBegun || !engine.value.ready || searched.value !== null) return;
  hasBegun = true;
  setTimeout(begin, 50); // the answer is painted first
});

// The foot of the page is out of sight, so news floats too. A game against the clock is left alone.
const isPlaying = computed(() => ["play", "run"].includes(view.value));
const isUnsaved = computed(() => saving.value.hasFailed && saving.value.unsaved === null);
effect(() => {
  if (isPlaying.value) return;
  if (hasUpdate.value) toast(t("A new version is ready."), { label: t("Reload"), run: reload });
  else if (isUnsaved.value)
    toast(t("Not saved for offline use."), { label: t("Try again"), run: save });
});
