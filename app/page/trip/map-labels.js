// Keeps a map's pins and names off each other.

const NUDGES = [[0, 0], [1, 0], [-1, 0], [0, 1], [0, -1], [1, 1], [-1, -1], [1, -1], [-1, 1]];
const NUDGE_PIXELS = 20;
const SIDES = ["right", "left", "above", "below"];

const overlap = (a, b, slack) => a.left + slack < b.right && b.left + slack < a.right && a.top + slack < b.bottom && b.top + slack < a.bottom;
const inside = (a, b) => a.left >= b.left && a.right <= b.right && a.top >= b.top && a.bottom <= b.bottom;

/** The first pins get the best places. A name with no room is hidden until the map is zoomed in. */
export function spreadOut(pins, map) {
  const frame = map.getBoundingClientRect();
  const taken = [];
  const claims = (element, slack, fits = () => true) => {
    const box = element.getBoundingClientRect();
    return fits(box) && !taken.some((other) => overlap(box, other, slack)) && taken.push(box);
  };
  for (const pin of pins) {
    NUDGES.some(([x, y]) => {
      pin.style.translate = `${x * NUDGE_PIXELS}px ${y * NUDGE_PIXELS}px`;
      return claims(pin.firstChild, 7);
    });
  }
  taken.push(...[...map.querySelectorAll(".leaflet-control")].map((control) => control.getBoundingClientRect()));
  for (const { lastChild: name } of pins) {
    const hasRoom = SIDES.some((side) => {
      name.dataset.side = side;
      return claims(name, 1, (box) => inside(box, frame));
    });
    if (!hasRoom) name.dataset.side = "none";
  }
}
