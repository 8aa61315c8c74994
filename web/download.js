export { DownloadError, downloadWhole } from "./platform/download.js";
