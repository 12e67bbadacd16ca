// Follows the server's events, and says so while it cannot.

import { byId, fill, say } from "./shared/dom.js";

/** @import { Common, Entry } from "./protocol.js" */

const RETRY_MS = 2000;

/**
 * Hands on each state and each piece of the log for as long as the page is open. The page takes the session's language
 * from the first state, and is loaded anew if that changes.
 * @template {Common} S
 * @param {(state: S, anew: boolean) => void} onState anew holds for the first state of a connection
 * @param {(log: {reset?: boolean, entries?: Entry[]}) => void} [onLog] called after onState
 */
export function follow(onState, onLog) {
  let [begun, ended] = [false, false];
  /** @type {Parameters<NonNullable<typeof onLog>>[0][]} */
  const logs = [];

  function connect() {
    const source = new EventSource("events");
    let anew = true;
    source.addEventListener("open", () => (anew = true));
    source.addEventListener("log", (event) => logs.push(JSON.parse(event.data)));
    source.addEventListener("state", (event) => {
      /** @type {S} */
      const state = JSON.parse(event.data);
      if ("at" in state && state.at === 0) return; // the session is still being built
      if (begun && state.language !== document.documentElement.lang) return location.reload();
      [begun, ended, document.documentElement.lang] = [true, false, state.language];
      showConnection("");
      onState(state, anew);
      anew = false;
      for (const log of logs.splice(0)) onLog?.(log);
    });
    source.addEventListener("end", () => (ended = true));
    source.addEventListener("error", () => {
      showConnection(ended
        ? say("holmgang has ended. When it is started again, it gives a new address.", "holmgang ist beendet. Nach einem Neustart gibt es eine neue Adresse.")
        : say("The connection is lost. Trying again …", "Die Verbindung ist abgerissen. Neuer Versuch …"));
      // A browser retries by itself only until a server refuses it.
      if (source.readyState === EventSource.CLOSED) setTimeout(connect, RETRY_MS);
    });
  }

  connect();
}

/** @param {string} trouble */
function showConnection(trouble) {
  fill(byId("connection"), trouble).hidden = !trouble;
  document.body.classList.toggle("offline", trouble !== "");
}
