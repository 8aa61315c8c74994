import { records } from "../platform/saved.js";
import { t } from "../platform/text.js";
import { Problem } from "../ui/messages.jsx";

/**
 * Says so for as long as a record could not be saved.
 * @param {{id: string}} props
 */
export function Unsaved({ id }) {
  if (!records.unsaved.value.includes(id)) return null;
  return (
    <Problem message={t("Storage is full or blocked, so closing this page will lose this.")} />
  );
}
