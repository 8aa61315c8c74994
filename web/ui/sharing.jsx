import { encode } from "uqr";
import { t } from "../platform/text.js";
import { Problem } from "./messages.jsx";
import { closeSheet, openSheet } from "./sheet.jsx";
import { toast } from "./toast.jsx";

/**
 * @param {string} text
 * @param {string} confirmation Says what was copied.
 */
export async function copy(text, confirmation) {
  try {
    await navigator.clipboard.writeText(text);
    toast(confirmation);
  } catch {
    openSheet(
      t("Copy this"),
      <>
        <p class="muted">{t("The browser did not let the page copy it.")}</p>
        <textarea
          readOnly
          rows={5}
          aria-label={t("Text to copy")}
          value={text}
          onFocus={(event) => event.currentTarget.select()}
        />
      </>,
    );
  }
}

/** @param {{url: string}} props */
export function QrCode({ url }) {
  try {
    const { size, data } = encode(url, { border: 4 });
    const squares = data.flatMap((row, y) =>
      row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : "")),
    );
    return (
      <svg class="qr-code" role="img" aria-label={t("QR code")} viewBox={`0 0 ${size} ${size}`}>
        <path d={squares.join("")} />
      </svg>
    );
  } catch {
    return <p class="muted">{t("This link is too long for a QR code.")}</p>;
  }
}

/**
 * Offers a link to copy, send or scan.
 * @param {string} title
 * @param {string} url
 * @param {string} [text] Goes with the link.
 * @param {string} [warning]
 */
export function share(title, url, text, warning) {
  const send = () => navigator.share({ url, text }).catch(() => {}); // rejects if dismissed
  function copyAll() {
    closeSheet();
    copy(
      text ? `${text}\n${url}` : url,
      text ? t("Copied the message and its link") : t("Link copied"),
    );
  }
  openSheet(
    title,
    <>
      {warning && <Problem message={warning} />}
      {text && <p class="lines">{text}</p>}
      <QrCode url={url} />
      <input
        readOnly
        value={url}
        aria-label={t("Link")}
        onFocus={(event) => event.currentTarget.select()}
      />
      <div class="row fill">
        <button type="button" onClick={copyAll}>
          {text ? t("Copy") : t("Copy link")}
        </button>
        {"share" in navigator && (
          <button type="button" class="primary" onClick={send}>
            {t("Send…")}
          </button>
        )}
      </div>
    </>,
  );
}
