// Keeping a page up to date. The server renders everything, and the parts marked data-live are swapped in.

export const page = document.documentElement.dataset;
const served = new Map([...document.querySelectorAll("[data-live]")].map((part) => [part.id, part.outerHTML]));
let toastTimer, againTimer, refreshes = 0;

export function toast(words) {
  const box = Object.assign(document.getElementById("toast"), { textContent: words, hidden: false });
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => (box.hidden = true), 8000);
}

export function logIn() {
  location.assign(`/login?${new URLSearchParams({ next: location.pathname + location.search })}`);
}

export async function fetchPage(url) {
  const answer = await fetch(url, { signal: AbortSignal.timeout(20_000) });
  if (answer.status === 401) logIn();
  if (!answer.ok) throw new Error(`${url}: ${answer.status}`);
  return new DOMParser().parseFromString(await answer.text(), "text/html");
}

export function dress(part) {
  for (const time of part.querySelectorAll("time")) {
    time.textContent = new Date(time.dateTime).toLocaleString("sv"); // Swedish dates are ISO's.
  }
  for (const picture of part.querySelectorAll(".thumb img, .film image")) {
    const expire = () => picture.closest("a, button").classList.add("gone");
    picture.addEventListener("error", expire);
    // It may have failed before this script ran.
    if (part === document && picture.complete !== false) picture.decode().catch(expire);
  }
  return part;
}

export async function refresh() {
  const turn = ++refreshes;
  try {
    const fresh = await fetchPage(location.href);
    if (turn !== refreshes) return;
    for (const part of fresh.querySelectorAll("[data-live]")) {
      if (served.get(part.id) === part.outerHTML) continue;
      served.set(part.id, part.outerHTML);
      document.getElementById(part.id)?.replaceWith(dress(part));
    }
  } finally {
    refreshWhileUnfinished();
  }
}

export function refreshWhileUnfinished() {
  clearTimeout(againTimer);
  const seconds = document.querySelector("[data-again-s]")?.dataset.againS;
  if (seconds) againTimer = setTimeout(() => refresh().catch(() => {}), 1000 * seconds);
}

// A key as it is printed, unless it is being typed. With an input method on, only its code tells.
export function shortcut(event) {
  if (event.ctrlKey || event.metaKey || event.altKey || event.target.closest("input, select, dialog")) return null;
  return (event.key === "Process" ? event.code.replace("Key", "") : event.key).toLowerCase();
}
