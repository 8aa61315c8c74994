/** Stands in for localStorage. */
export class Storage extends Map {
  isFull = false;
  writes = 0;
  get length() {
    return this.size;
  }
  key = (at) => [...this.keys()][at];
  getItem = (key) => this.get(key) ?? null;
  removeItem = (key) => this.delete(key);
  setItem(key, text) {
    if (this.isFull) throw new Error("QuotaExceededError");
    if (this.get(key) !== text) this.writes++;
    this.set(key, text);
  }
}
