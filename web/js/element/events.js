/** @import { Session } from "./session.js" */

/** Sends the host `ready` first, then each find and the Rupture once, however time is travelled. @param {Session} session */
export function tellHost(session) {
  let told = 0;
  session.arrived.on(({ run: { address, physics, build, threads } }) => {
    told = 0;
    session.dispatch("ready", { address, physics, build, threads });
  });
  session.player.ticked.on(({ run }) => {
    while (session.arrival && told < run.events.length) {
      const event = run.events[told++];
      if (event.type === "find") session.dispatch("find", event.find);
      if (event.type !== "rupture") continue;
      const { address, status, children } = run;
      session.dispatch("rupture", { address, status, children });
      if (session.host.loop) session.open(children[0].address);
    }
  });
}
