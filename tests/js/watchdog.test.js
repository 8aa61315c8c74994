import assert from "node:assert/strict";
import { test } from "node:test";
import { Watchdog } from "../../web/engine/watchdog.js";

function watched({ mock }) {
  mock.timers.enable({ apis: ["setInterval"] });
  globalThis.document = { hidden: false };
  const owner = { waits: true, calls: [] };
  const dog = new Watchdog({
    isWaiting: () => owner.waits,
    recover: () => owner.calls.push("recover"),
    giveUp: () => owner.calls.push("give up"),
  });
  const after = (seconds) => {
    for (let second = 0; second < seconds; second++) mock.timers.tick(1000);
    return owner.calls.splice(0);
  };
  return { dog, owner, after };
}

test("a silent worker is replaced once, and then the visitor is told", (context) => {
  const { after } = watched(context);
  assert.deepEqual(after(28), []);
  assert.deepEqual(after(2), ["recover"]);
  assert.deepEqual(after(58), []);
  assert.deepEqual(after(2), ["give up"]);
});

test("a later silence is recovered from too", (context) => {
  const { owner, after } = watched(context);
  assert.deepEqual(after(30), ["recover"]);
  owner.waits = false;
  assert.deepEqual(after(600), []);
  owner.waits = true;
  assert.deepEqual(after(60), ["recover"]);
});

test("a worker that reports, reads a large file or is in the background is left alone", (context) => {
  const { dog, after } = watched(context);
  for (let report = 0; report < 10; report++) {
    assert.deepEqual(after(20), []);
    dog.hear();
  }
  document.hidden = true;
  assert.deepEqual(after(600), []);
  document.hidden = false;
  dog.allowFor(64e6);
  assert.deepEqual(after(300), []);
  assert.deepEqual(after(60), ["recover"]);
});
