// Line icons on a grid of 24. They only decorate: the words are beside them, or in a label.
import { html } from "./view.js";

const CLOUD = "M7 15a4 4 0 0 1 0-8 5.5 5.5 0 0 1 10.5 1.2A3.4 3.4 0 0 1 17 15z";

export const PATHS = {
  train: "M8 3h8a3 3 0 0 1 3 3v9a2 2 0 0 1-2 2H7a2 2 0 0 1-2-2V6a3 3 0 0 1 3-3zM5 10h14M9 13.5h.01M15 13.5h.01M9 17l-2 4M15 17l2 4",
  flight: "M12 2c1 0 1.5 1.5 1.5 3v4l8 5v2l-8-2.5V18l2.5 2v1.5l-4-1-4 1V20l2.5-2v-4.5l-8 2.5v-2l8-5V5c0-1.5.5-3 1.5-3z",
  coach: "M5 4h14v14H5zM5 12h14M8 15h.01M16 15h.01M8 18v2M16 18v2",
  ferry: "M3 14l9-3 9 3-3 6H6zM7 12V7h10v5M12 7V3",
  stay: "M3 6v13M3 16h18v3M21 16v-3a3 3 0 0 0-3-3h-7v6M7 12h.01",
  meal: "M6 3v6a2 2 0 0 0 4 0V3M8 11v10M18 21V3c-3 2-4 6-3 10h3",
  ticket: "M3 6h18v4a2 2 0 0 0 0 4v4H3v-4a2 2 0 0 0 0-4zM14 6v12",
  pin: "M9 3h6l-1 7 4 4H6l4-4zM12 14v7",
  more: "M4 12a1 1 0 1 0 1-1 1 1 0 0 0-1 1M11 12a1 1 0 1 0 1-1 1 1 0 0 0-1 1M18 12a1 1 0 1 0 1-1 1 1 0 0 0-1 1",
  swap: "M4 8h15l-4-4M20 16H5l4 4",
  add: "M12 5v14M5 12h14",
  close: "M6 6l12 12M18 6L6 18",
  up: "M12 19V5M6 11l6-6 6 6",
  down: "M12 5v14M6 13l6 6 6-6",
  undo: "M8 5L4 9l4 4M4 9h10a5 5 0 0 1 0 10h-4",
  share: "M12 15V3M8 7l4-4 4 4M5 12v8h14v-8",
  calendar: "M4 6h16v14H4zM4 11h16M8 3v5M16 3v5",
  print: "M7 8V3h10v5M7 17H4V8h16v9h-3M7 14h10v7H7z",
  remove: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13",
  menu: "M4 7h16M4 12h16M4 17h16",
  memory: "M6 3h12v18l-6-4-6 4z",
  chat: "M4 5h16v11h-9l-5 4v-4H4z",
  map: "M3 6l6-2 6 2 6-2v14l-6 2-6-2-6 2zM9 4v14M15 6v14",
  dark: "M20 14A8 8 0 1 1 10 4a7 7 0 0 0 10 10z",
  clear: "M8 12a4 4 0 1 0 4-4 4 4 0 0 0-4 4M12 2v2M12 20v2M2 12h2M20 12h2M5 5l1 1M18 18l1 1M5 19l1-1M18 6l1-1",
  cloud: CLOUD,
  fog: `${CLOUD}M6 19h12`,
  rain: `${CLOUD}M8 18l-1 3M12 18l-1 3M16 18l-1 3`,
  snow: `${CLOUD}M8 19h.01M12 20h.01M16 19h.01`,
  thunder: `${CLOUD}M12 16l-2 3h4l-2 3`,
};

export const Icon = ({ name }) => html`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d=${PATHS[name]} /></svg>`;

export const IconButton = ({ name, says, ...rest }) =>
  html`<button type="button" class="plain square" aria-label=${says} title=${says} ...${rest}><${Icon} name=${name} /></button>`;
