// The list of alarms follows the events. An event only says that the list is to be fetched again.

import { refresh } from "./page.js";

const EVENTS = ["raised", "updated", "merged", "acknowledged", "resolved"];
const SILENT_MS = 25_000; // Two heartbeats are missing.
const REST_MS = 500;
const feed = document.getElementById("feed");
const title = document.title;
const rows = () => [...document.querySelectorAll("#list tr[id]")];
let { after } = feed.dataset;
let source, watchdog, stale, busy;

function showUnheeded() {
  const count = document.querySelectorAll(".unheeded").length;
  document.title = count ? `(${count}) ${title}` : title;
}

async function update() {
  stale = true;
  if (busy) return;
  busy = true;
  while (stale) {
    stale = false;
    const known = new Set(rows().map((row) => row.id));
    await refresh().catch(lost);
    for (const row of rows()) if (!known.has(row.id)) row.classList.add("arrived");
    showUnheeded();
    await new Promise((go) => setTimeout(go, REST_MS));
  }
  busy = false;
}

function lost() {
  feed.className = "lost";
  source.close();
  clearTimeout(watchdog);
  watchdog = setTimeout(() => {
    connect();
    update();
  }, 2000);
}

function heard(event) {
  after = event?.lastEventId ?? after;
  if (event) feed.className = "connected";
  clearTimeout(watchdog);
  watchdog = setTimeout(lost, SILENT_MS);
}

function connect() {
  source = new EventSource(`${feed.dataset.events}&after=${after}`);
  source.addEventListener("error", lost);
  source.addEventListener("lineside.heartbeat", heard);
  for (const name of EVENTS) {
    source.addEventListener(`lineside.alarm.${name}`, heard);
    source.addEventListener(`lineside.alarm.${name}`, update);
  }
  heard();
}

connect();
showUnheeded();
// A thing that is still seen changes its alarm's time, and a shelved alarm changes, with no event.
setInterval(update, 30_000);
