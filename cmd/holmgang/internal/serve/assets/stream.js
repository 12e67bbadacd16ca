// Follows the server's events, and says so while it cannot.

import { byId, fill, say } from "./shared/dom.js";

/** @import { Common, Entry } from "./protocol.js" */

const RETRY_MS = 2000;
/** The server is never silent for so long. A phone that has slept or left the network may get no other sign. */
const SILENCE_MS = 40000;
/**
 * A browser opens only six connections to a server, and a click needs one. So a tab out of sight gives up its own
 * once so many others have connected after it.
 */
const NEWER_TABS = 3;

/**
 * Hands on each state and each piece of the log for as long as the page is open. The page takes the session's language
 * from the first state, and is loaded anew if that changes.
 * @template {Common} S
 * @param {(state: S, anew: boolean) => void} onState anew holds for the first state after a connection was lost
 * @param {(log: {reset?: boolean, entries?: Entry[]}) => void} [onLog] called after onState
 */
export function follow(onState, onLog) {
  let [begun, ended, anew, heardAt, newerTabs] = [false, false, true, 0, 0];
  const tabs = new BroadcastChannel("connections");
  const givesWay = () => document.hidden && newerTabs >= NEWER_TABS;
  /** @type {EventSource | undefined} */
  let source;

  function lose() {
    anew = true;
    showConnection(ended
      ? say("holmgang has ended. When it is started again, it gives a new address.", "holmgang ist beendet. Nach einem Neustart gibt es eine neue Adresse.")
      : say("The connection is lost. Trying again …", "Die Verbindung ist abgerissen. Neuer Versuch …"));
  }

  /**
   * @param {S} state
   * @param {Parameters<NonNullable<typeof onLog>>[0][]} logs those that came before it, which it takes
   */
  function take(state, logs) {
    if ("at" in state && state.at === 0) return; // the session is still being built
    if (begun && state.language !== document.documentElement.lang) return location.reload();
    [begun, ended, document.documentElement.lang] = [true, false, state.language];
    showConnection("");
    onState(state, anew);
    anew = false;
    for (const log of logs.splice(0)) onLog?.(log);
  }

  function connect() {
    source?.close();
    tabs.postMessage(null);
    /** @type {Parameters<typeof take>[1]} */
    const logs = [];
    [source, heardAt, newerTabs] = [new EventSource("events"), Date.now(), 0];
    for (const type of ["state", "beat"]) source.addEventListener(type, () => (heardAt = Date.now()));
    source.addEventListener("log", (event) => logs.push(JSON.parse(event.data)));
    source.addEventListener("state", (event) => take(JSON.parse(event.data), logs));
    source.addEventListener("end", () => (ended = true));
    source.addEventListener("error", lose);
  }

  connect();
  tabs.addEventListener("message", () => {
    newerTabs++;
    if (givesWay()) source?.close();
  });
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden) connect();
    else if (givesWay()) source?.close();
  });
  setInterval(() => {
    // A browser retries by itself only until a server refuses it.
    if (givesWay() || (source?.readyState !== EventSource.CLOSED && Date.now() - heardAt < SILENCE_MS)) return;
    lose();
    connect();
  }, RETRY_MS);
}

/** @param {string} trouble */
function showConnection(trouble) {
  fill(byId("connection"), trouble).hidden = !trouble;
  document.body.classList.toggle("offline", trouble !== "");
}
