// Shortcuts, beyond what Tab and Enter give.

/** @param {KeyboardEvent} event */
export function onKey(event) {
  if (event.ctrlKey || event.metaKey || event.altKey || document.querySelector("dialog[open]")) {
    return;
  }
  const target = /** @type {HTMLElement} */ (event.target);
  const next = destination(event.key, target);
  if (next instanceof HTMLElement) {
    event.preventDefault();
    next.focus();
  }
}

/**
 * @param {string} key
 * @param {HTMLElement} from
 */
function destination(key, from) {
  const row = from.closest("tbody tr");
  switch (key) {
    case "/":
      return from.matches("input, textarea, select") ? null : document.querySelector("input[type=search]");
    case "ArrowDown":
      return from.matches("input[type=search]")
        ? document.querySelector("tbody a")
        : row?.nextElementSibling?.querySelector("a");
    case "ArrowUp":
      return row && (row.previousElementSibling?.querySelector("a") ?? document.querySelector("input[type=search]"));
    default:
      return null;
  }
}
