// The one stream of server-sent events, and the notice that says when what is shown is out of date.

/** @import {Frame, Parameters} from "./types.js" */
import { here, withParameters } from "./address.js";
import { byId, show } from "./dom.js";
import { clock, count } from "./format.js";
import { hasSessionEnded } from "./session.js";

const RETRY_MS = 2000;
const PATIENCE_MS = 6000;

/** @type {{url: string, onFrame: (frame: Frame<any>) => void} | undefined} */
let wanted;
/** @type {EventSource | undefined} */
let stream;
/** @type {number | undefined} */
let timer;
/** @type {number | undefined} */
let shownAsOf;

// A browser opens only six connections to a server, so a hidden tab gives its own up.
document.addEventListener("visibilitychange", connect);

/**
 * Follows a view in place of the last one.
 * @template T
 * @param {string} view
 * @param {Parameters} parameters
 * @param {(frame: Frame<T>) => void} onFrame
 */
export function watch(view, parameters, onFrame) {
  wanted = { url: withParameters(`api/dashboard/live/${view}`, parameters), onFrame };
  connect();
}

/** Stops the present view. Unless another follows at once, only the page's header stays live. */
export function unwatch() {
  stream?.close();
  wanted = { url: "api/dashboard/live/pulse", onFrame: () => {} };
  later(connect, 0);
}

export function stop() {
  wanted = undefined;
  connect();
}

function connect() {
  stream?.close();
  clearTimeout(timer);
  if (!wanted || document.hidden) {
    return;
  }
  const { url, onFrame } = wanted;
  stream = new EventSource(url);
  stream.onmessage = (event) => {
    const frame = JSON.parse(event.data);
    showLive(frame);
    onFrame(frame);
  };
  stream.onerror = () => {
    stream?.close();
    showOutdated("Disconnected", "The server cannot be reached");
    later(connect, RETRY_MS);
    hasSessionEnded().then((ended) => ended && signInAgain());
  };
  expectFrame();
}

/** Loading the page again would lose what is typed in the editor, and a sign-in in another tab serves this one too. */
function signInAgain() {
  if (here().page === "edit") {
    showOutdated("Signed out", "Your session has ended. Open the dashboard in another tab, and then save here");
  } else {
    location.reload();
  }
}

function expectFrame() {
  later(() => showOutdated("Delayed", "The server is busy or out of reach"), PATIENCE_MS);
}

/**
 * @param {() => void} action
 * @param {number} delayMs
 */
function later(action, delayMs) {
  clearTimeout(timer);
  timer = setTimeout(action, delayMs);
}

/** @param {Frame<unknown>} frame */
function showLive(frame) {
  shownAsOf = frame.asOfMillis;
  showConnection("Live", "live");
  byId("outdated").hidden = true;
  byId("firing").hidden = frame.firing === 0;
  byId("firing").title = "firing";
  show(byId("firing"), count(frame.firing));
  expectFrame();
}

/**
 * @param {string} word
 * @param {string} cause
 */
function showOutdated(word, cause) {
  showConnection(word, "down");
  show(byId("outdated"), `${cause}.`, shownAsOf !== undefined && ` What you see is as of ${clock(shownAsOf)}.`);
  byId("outdated").hidden = false;
}

/**
 * @param {string} word
 * @param {string} tone
 */
function showConnection(word, tone) {
  show(byId("connection"), word);
  byId("connection").dataset.tone = tone;
}
