// Who is looking. The server refuses a viewer's changes; the page only spares them the controls.

import { call, Problem } from "./api.js";
import { byId, show } from "./dom.js";

/** @type {{user: string, role: string, canSignOut: boolean} | undefined} */
let session;

export function mayEdit() {
  return session?.role === "operator";
}

/** Asks the server until it has answered once. */
export async function learnSession() {
  session ??= await call("GET", "session");
  show(byId("user"), session?.user, !mayEdit() && " · viewer");
  byId("sign-out").hidden = !session?.canSignOut;
}

/** Whether the browser's OIDC session is over, so that loading the page again would renew it. */
export async function hasSessionEnded() {
  if (!session?.canSignOut) {
    return false;
  }
  return call("GET", "session").then(
    () => false,
    (failure) => failure instanceof Problem && failure.status === 401,
  );
}

export async function signOut() {
  await call("DELETE", "session");
  session = undefined;
}
