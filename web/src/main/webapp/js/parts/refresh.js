// Reads again what the stream does not carry.

const EVERY_MS = 3000;

/**
 * Runs the action now, and a while after each run has ended, until the page is left.
 * @param {() => Promise<unknown>} action It must not fail.
 * @param {AbortSignal} left
 */
export async function keepFresh(action, left) {
  while (!left.aborted) {
    if (!document.hidden) {
      await action();
    }
    await new Promise((resolve) => setTimeout(resolve, EVERY_MS));
  }
}
