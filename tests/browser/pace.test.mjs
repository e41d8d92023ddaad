// The page's clock, on simulated animation frames and a stand-in for the worker.

import assert from "node:assert/strict";
import { test } from "node:test";
import { setImmediate as settle } from "node:timers/promises";
import { Transport } from "../../web/js/playback/transport.js";

/** Plays a life at 60 frames a second; the worker takes `lag` frames to answer. Gives the moment drawn in each frame. */
async function play({ lastMoment, speed = 1, lag = 1 }) {
  const span = { novaMoment: 512, lastMoment };
  const drawn = [];
  const orders = [];
  const run = {
    status: { ...span, moment: 0 },
    accept: ({ status }) => Object.assign(run, { status }),
    advance: ({ goal }) => new Promise((resolve) => orders.push({ goal, resolve, due: drawn.length + lag })),
  };
  const transport = new Transport(run, { points: () => 1, show() {}, wake() {} });
  while (transport.canPlay) {
    assert.ok(orders.length <= 1, "the worker is never more than one order ahead");
    if (orders[0]?.due <= drawn.length) {
      const { goal, resolve } = orders.shift();
      resolve({ status: { ...span, moment: goal } });
      await settle();
    }
    transport.play(1 / 60, speed);
    drawn.push(run.status.moment - 1 + transport.blend);
  }
  return drawn;
}

const strides = (drawn) => drawn.slice(1).map((moment, frame) => moment - drawn[frame]);

for (const lastMoment of [680, 827, 1550]) {
  test(`a life of ${lastMoment} moments takes a minute, ten seconds of it the data age, and moves evenly`, async () => {
    const drawn = await play({ lastMoment });
    assert.ok(Math.abs(drawn.findIndex((moment) => moment >= 512) / 60 - 10) < 0.2);
    assert.ok(Math.abs(drawn.length / 60 - 60) < 0.5);
    const even = (lastMoment - 512) / 50 / 60;
    for (const stride of strides(drawn.filter((moment) => moment > 514 && moment < lastMoment))) {
      assert.ok(Math.abs(stride / even - 1) < 0.01, `a frame moved ${stride} steps`);
    }
  });
}

test("at speed it skips steps but never the Nova", async () => {
  const drawn = await play({ lastMoment: 827, speed: 16 });
  assert.ok(Math.abs(drawn.length / 60 - 60 / 16) < 0.3, `${drawn.length} frames`);
  assert.ok(drawn.includes(512));
});

test("a slow engine slows the clock, which never runs back or leaps", async () => {
  const moved = strides(await play({ lastMoment: 1550, lag: 10 }));
  assert.ok(Math.min(...moved) >= 0 && Math.max(...moved) <= 1);
});
