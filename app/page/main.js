// The page: a bar, the chat, the trip beside it, and at most one panel above them.
import { get } from "./api.js";
import { Chat } from "./chat/chat.js";
import { Announcer } from "./chat/progress.js";
import { Icon, IconButton } from "./icons.js";
import { Memory } from "./panels/memory.js";
import { openPanel, Problem } from "./panels/panel.js";
import { PastTrips } from "./panels/past-trips.js";
import { TokenPanel } from "./panels/token.js";
import { keep, reporting, state, update, useRedraw } from "./state.js";
import { goTo, openThread } from "./thread.js";
import { Trip } from "./trip/trip.js";
import { html, render, useLayoutEffect } from "./view.js";
import { pick } from "./words.js";

const AGES_REFRESH_MS = 60_000;

function Bar() {
  const isDark = state.theme === "dark";
  return html`<header class="bar">
    <${IconButton} name="menu" says=${pick("以往的行程", "Past trips")} onClick=${() => openPanel(PastTrips)} />
    <h1>Tripwright</h1>
    <${IconButton} name="add" says=${pick("新行程", "New trip")} onClick=${() => goTo(null)} />
    <${IconButton} name="memory" says=${pick("记住的事", "What is remembered")} onClick=${() => openPanel(Memory)} />
    <${IconButton} name=${isDark ? "clear" : "dark"} onClick=${() => keep("theme", isDark ? "light" : "dark")}
      says=${isDark ? pick("换成浅色", "Light theme") : pick("换成深色", "Dark theme")} />
    <button class="plain square" lang=${pick("en", "zh-Hans")} aria-label=${pick("English", "中文")}
      onClick=${() => keep("language", pick("en", "zh"))}>${pick("EN", "中")}</button>
  </header>`;
}

function PaneSwitch() {
  const choice = (pane, icon, words) =>
    html`<button aria-pressed=${state.pane === pane} onClick=${() => update({ pane })}><${Icon} name=${icon} />${words}</button>`;
  return html`<nav class="pane-switch" aria-label=${pick("视图", "View")}>
    ${choice("chat", "chat", pick("对话", "Chat"))}${choice("trip", "map", pick("行程与地图", "Trip and map"))}
  </nav>`;
}

function App() {
  useRedraw();
  const { trip, panel, tokenRequest, language, theme } = state;
  useLayoutEffect(() => {
    document.documentElement.lang = pick("zh-Hans", "en");
    document.documentElement.style.colorScheme = theme;
  }, [language, theme]);
  return html`
    <${Bar} />
    ${!panel && html`<${Problem} />`}
    <main class=${trip ? "with-trip" : ""} data-pane=${state.pane}><${Chat} />${trip && html`<${Trip} trip=${trip} />`}</main>
    ${trip && html`<${PaneSwitch} />`}
    ${panel && html`<${panel.View} ...${panel.props} />`}
    ${tokenRequest && html`<${TokenPanel} ...${tokenRequest} />`}
    <${Announcer} />`;
}

render(html`<${App} />`, document.getElementById("app"));
addEventListener("popstate", openThread);
setInterval(update, AGES_REFRESH_MS);
reporting(async () => update({ tiles: (await get("/config")).tiles }))();
openThread();
