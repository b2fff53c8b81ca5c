// Dragging across the line diagram zooms in.

const diagram = document.getElementById("diagram");
const LEAST_DRAG = 8;
let start = null;

function place({ clientX, clientY }) {
  return new DOMPoint(clientX, clientY).matrixTransform(diagram.getScreenCTM().inverse()).x;
}

function mark(from, to) {
  const dragged = document.getElementById("dragged");
  dragged.setAttribute("x", Math.min(from, to));
  dragged.setAttribute("width", Math.abs(to - from));
}

diagram?.addEventListener("mousedown", (event) => {
  if (event.button === 0 && !event.target.closest("a")) start = place(event);
});

addEventListener("mousemove", (event) => start !== null && mark(start, place(event)));

addEventListener("mouseup", (event) => {
  if (start === null) return;
  const ends = [start, place(event)];
  start = null;
  mark(0, 0);
  if (Math.abs(ends[1] - ends[0]) < LEAST_DRAG) return;
  const [left, right, fromM, toM] = diagram.dataset.window.split(" ").map(Number);
  const url = new URL(location);
  ["from_m", "to_m"].forEach((name, end) => {
    url.searchParams.set(name, `${(fromM + ((toM - fromM) * (ends[end] - left)) / (right - left)).toFixed(1)}m`);
  });
  location.assign(url);
});
