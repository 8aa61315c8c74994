import { t } from "../platform/text.js";
import { FileButton } from "../ui/fields.jsx";
import { openFeature } from "./features.jsx";

// Android's picker of pictures has no camera. An iPhone's offers one by itself.
const needsCameraButton = /Android/.test(navigator.userAgent);

/** @param {{children?: string, testId?: string}} props */
export function PictureButton({ children = t("Picture"), testId = "picture" }) {
  const read = (/** @type {File} */ file) => openFeature("picture", file);
  const picker = (
    <FileButton accept="image/*" testId={testId} onFile={read}>
      {children}
    </FileButton>
  );
  if (!needsCameraButton) return picker;
  return (
    <div class="with-camera">
      {picker}
      <FileButton accept="image/*" capture="environment" aria-label={t("Camera")} onFile={read}>
        <svg aria-hidden="true" viewBox="0 0 24 24">
          <path d="M3 7h4l2-3h6l2 3h4v13H3z" />
          <circle cx="12" cy="13" r="3.5" />
        </svg>
      </FileButton>
    </div>
  );
}
