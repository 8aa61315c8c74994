// This browser's records, in step with its other tabs.

import { migrate } from "./migration.js";
import { Records } from "./records.js";

function openStorage() {
  try {
    return localStorage;
  } catch {
    return null; // the browser blocks it
  }
}

export const storage = openStorage();
export const records = new Records(storage);
migrate(storage, records);
addEventListener("storage", ({ key }) => records.follow(key));
