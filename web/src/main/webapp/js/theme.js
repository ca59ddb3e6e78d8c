// Light or dark: the system's choice, until the user makes one.

const KEY = "kakt.theme";
const systemIsDark = matchMedia("(prefers-color-scheme: dark)");

/** Sends "change" when the colours do. */
export const theme = new EventTarget();

systemIsDark.addEventListener("change", applyTheme);

export function applyTheme() {
  document.documentElement.dataset.theme = localStorage.getItem(KEY) ?? (systemIsDark.matches ? "dark" : "light");
  theme.dispatchEvent(new Event("change"));
}

export function switchTheme() {
  localStorage.setItem(KEY, document.documentElement.dataset.theme === "dark" ? "light" : "dark");
  applyTheme();
}

/**
 * A colour of theme.css in the form that a canvas takes.
 * @param {string} name
 */
export function colour(name) {
  const probe = document.body.appendChild(document.createElement("span"));
  probe.style.color = `var(--${name})`;
  const resolved = getComputedStyle(probe).color;
  probe.remove();
  return resolved;
}
