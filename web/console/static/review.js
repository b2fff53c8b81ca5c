// The review queue. A judged alarm keeps its place, so that a slip of the finger can be put right.

import { dress, fetchPage, page, shortcut, toast } from "./page.js";

const items = [...document.querySelectorAll("#queue li")];
const finished = document.getElementById("finished");
const fetched = new Map();
let current = -1;

const waiting = () => items.filter((item) => !item.dataset.verdict);

function caseOf(item) {
  const { alarm } = item.dataset;
  const fetching = fetched.get(alarm) ?? fetchPage(`/alarms/${alarm}`);
  fetched.clear();
  return fetching;
}

function fetchAhead(item) {
  if (!item) return;
  const fetching = fetchPage(`/alarms/${item.dataset.alarm}`);
  fetched.set(item.dataset.alarm, fetching);
  fetching.catch(() => fetched.delete(item.dataset.alarm));
}

async function select(index) {
  const item = items[index];
  if (!item) return;
  items[current]?.removeAttribute("aria-current");
  current = index;
  item.ariaCurrent = "true";
  item.scrollIntoView({ block: "nearest" });
  // No key may judge the alarm before, or this one before its picture shows.
  document.getElementById("case").inert = true;
  try {
    const fresh = document.adoptNode((await caseOf(item)).getElementById("case"));
    await fresh.querySelector(".stage img")?.decode().catch(() => {});
    if (current !== index) return;
    document.getElementById("case").replaceWith(dress(fresh));
    fetchAhead(items[index + 1]);
  } catch {
    toast(page.unreachable);
  }
}

document.addEventListener("acted", (event) => {
  event.preventDefault();
  const { alarm, verdict } = event.detail;
  const judged = items.find((item) => item.dataset.alarm === alarm);
  if (!judged) return;
  if (verdict) judged.dataset.verdict = verdict;
  document.getElementById("left").textContent = waiting().length;
  if (judged !== items[current]) return;
  const next = verdict && (waiting().find((item) => items.indexOf(item) > current) ?? waiting()[0]);
  const more = document.querySelector("[rel=next]");
  if (verdict && !next && more) return more.click();
  finished.hidden = waiting().length > 0;
  select(next ? items.indexOf(next) : current);
});

document.getElementById("queue").addEventListener("click", (event) => {
  if (event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  select(items.indexOf(event.target.closest("li")));
});

document.addEventListener("keydown", (event) => {
  const step = { j: 1, arrowdown: 1, k: -1, arrowup: -1 }[shortcut(event)];
  if (!step) return;
  event.preventDefault();
  select(current + step);
});

select(0);
