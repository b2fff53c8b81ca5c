// A form with data-api is sent to the API as JSON, and one with data-upload sends its file.

import { logIn, page, refresh, toast } from "./page.js";

function fields(form, button) {
  const body = button?.name ? { [button.name]: button.value } : {};
  for (const field of form.querySelectorAll("input[name], select[name]")) {
    if (field.multiple) body[field.name] = [...field.selectedOptions].map((option) => option.value);
    else if (field.value === "") continue;
    else if (field.type === "number") body[field.name] = field.valueAsNumber;
    else if (field.type === "datetime-local") body[field.name] = new Date(field.value).toISOString();
    else body[field.name] = field.value;
  }
  return body;
}

async function call(url, method, type, body) {
  const headers = { "Content-Type": type, "X-CSRF-Token": page.csrf, "Lineside-Language": page.language };
  const answer = await fetch(url, { method, headers, body }).catch(() => null);
  if (answer?.ok) return answer;
  if (answer?.status === 401) logIn();
  if (answer?.status === 413) throw new Error(page.tooLarge);
  const problem = await answer?.json().catch(() => null);
  throw new Error(problem?.detail ?? page.unreachable);
}

async function act(form, button) {
  const body = fields(form, button);
  const repeated = form.querySelector("[data-repeats]");
  if (repeated && repeated.value !== body.password) throw new Error(repeated.dataset.repeats);
  const url = button?.dataset.api ?? form.dataset.api;
  const alarm = form.closest("[data-alarm]")?.dataset.alarm;
  await call(url, form.dataset.method ?? "POST", "application/json", JSON.stringify(body));
  if (form.dataset.then) return location.replace(form.dataset.then);
  form.closest("dialog")?.close();
  form.reset();
  const done = new CustomEvent("acted", { cancelable: true, detail: { alarm, verdict: body.verdict } });
  if (document.dispatchEvent(done)) await refresh().catch(() => toast(page.unreachable));
}

async function upload(form) {
  const [file] = form.querySelector("[type=file]").files;
  const output = Object.assign(form.querySelector("output"), { value: "" });
  const answer = await call(`${form.dataset.upload}?${new URLSearchParams(fields(form))}`, "POST", "text/csv", file);
  const href = URL.createObjectURL(await answer.blob());
  const download = `${file.name.replace(/\.\w+$/, "")}-located.csv`;
  Object.assign(document.createElement("a"), { href, download }).click();
  const [placed, rows] = ["Lineside-Placed", "Lineside-Rows"].map((name) => answer.headers.get(name));
  output.value = form.dataset.done.replace("%1", placed).replace("%2", rows);
}

document.addEventListener("submit", async (event) => {
  const form = event.target;
  if (!form.matches("[data-api], [data-upload]")) return;
  event.preventDefault();
  if (form.ariaBusy) return;
  form.ariaBusy = "true";
  const fault = form.querySelector(".fault");
  fault?.replaceChildren();
  try {
    await (form.dataset.upload ? upload(form) : act(form, event.submitter));
  } catch ({ message }) {
    if (fault) fault.textContent = message;
    else toast(message);
  } finally {
    form.ariaBusy = null;
  }
});

document.addEventListener("change", ({ target }) => {
  if (target.matches("[data-instant] select")) target.form.requestSubmit();
});

document.addEventListener("click", ({ target }) => {
  target.closest("[data-closes]")?.closest("dialog").close();
  const asked = target.closest("[data-opens]")?.dataset;
  if (!asked) return;
  const dialog = document.getElementById(asked.opens);
  const form = dialog.querySelector("form");
  form.reset();
  form.dataset.api = asked.api;
  form.querySelector(".fault").replaceChildren();
  form.querySelector("[data-about]")?.replaceChildren(asked.about ?? "");
  if (asked.chainage) form.elements.chainage_m.value = asked.chainage;
  dialog.showModal();
});
