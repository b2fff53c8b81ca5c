// An alarm's picture and its neighbouring frames.

import { shortcut } from "./page.js";

const overlays = new WeakMap();
const chosen = () => document.querySelector(".film [aria-pressed=true]");

function show(button) {
  if (!button || !button.checkVisibility()) return;
  const stage = document.querySelector(".stage");
  if (!overlays.has(stage)) overlays.set(stage, stage.firstElementChild);
  chosen().ariaPressed = null;
  button.ariaPressed = "true";
  stage.classList.remove("gone");
  if ("best" in button.dataset && !button.closest(".bare")) return stage.replaceChildren(overlays.get(stage));
  const frame = button.querySelector("svg").cloneNode(true);
  const image = frame.querySelector("image");
  image.addEventListener("error", () => frame.isConnected && stage.classList.add("gone"));
  image.setAttribute("href", `${button.dataset.picture}?long_side_px=1920`);
  const link = Object.assign(document.createElement("a"), { href: button.dataset.picture, target: "_blank" });
  link.append(frame);
  stage.replaceChildren(link);
}

document.addEventListener("click", ({ target }) => {
  show(target.closest(".film button"));
  const toggled = target.closest("[data-toggles]")?.dataset.toggles;
  if (!toggled) return;
  target.closest(".viewer").classList.toggle(toggled);
  show(chosen());
});

document.addEventListener("keydown", (event) => {
  const way = { arrowleft: "previousElementSibling", arrowright: "nextElementSibling" }[shortcut(event)];
  if (way) show(chosen()?.[way]);
});
