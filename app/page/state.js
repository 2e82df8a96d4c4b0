// All that the page shows. Any change draws it again.
import { useLayoutEffect, useState } from "./view.js";

export const NO_THREAD = { threadId: null, turns: [], hasEarlier: false, trip: null, orders: [], proposals: [], pane: "chat", tab: 1 };

export const state = {
  ...NO_THREAD,
  language: localStorage.getItem("language") ?? (navigator.language.startsWith("zh") ? "zh" : "en"),
  theme: localStorage.getItem("theme") ?? (matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light"),
  token: localStorage.getItem("token") ?? "",
  tiles: null,
  panel: null,
  tokenRequest: null,
  problem: null,
};

let redraw = () => {};

export function update(changes) {
  Object.assign(state, changes);
  redraw();
}

/** An update that outlasts a reload. */
export function keep(name, value) {
  localStorage.setItem(name, value);
  update({ [name]: value });
}

export function useRedraw() {
  const [, setDrawings] = useState(0);
  useLayoutEffect(() => void (redraw = () => setDrawings((count) => count + 1)), []);
}

/** Wraps what a control does, so that its failure is shown. */
export const reporting = (action) => async (...given) => {
  update({ problem: null });
  try {
    await action(...given);
  } catch (error) {
    if (error.name !== "AbortError") update({ problem: error.message });
  }
};
