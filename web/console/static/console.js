// What every page has.

import { dress, refreshWhileUnfinished, shortcut } from "./page.js";
import "./forms.js";
import "./viewer.js";

dress(document);
refreshWhileUnfinished();
document.getElementById("zone")?.replaceChildren(Intl.DateTimeFormat().resolvedOptions().timeZone);

document.addEventListener("click", ({ target }) => {
  if (target.closest("[data-back]")) history.back();
  const choice = target.closest("[data-cookie]")?.dataset;
  if (!choice) return;
  document.cookie = `${choice.cookie}; path=/; samesite=lax`;
  if (choice.then) location.assign(choice.then);
  else location.reload();
});

document.addEventListener("keydown", (event) => {
  const leaves = ["Enter", "Escape"].includes(event.key) && !event.isComposing;
  if (leaves && event.target.matches("input[data-key]")) event.target.blur();
  const key = shortcut(event);
  const target = key && document.querySelector(`[data-key="${CSS.escape(key)}"]`);
  // A key that is held down must not judge one alarm after another.
  if (!target || event.repeat || target.closest("[inert]")) return;
  event.preventDefault();
  if (target.matches("input")) target.focus();
  else target.click();
});
