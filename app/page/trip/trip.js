// The trip as it stands: its heading, what the last turn did to it, and a tab for each day and for the cost.
import { download } from "../api.js";
import { Card } from "../chat/cards.js";
import { Progress } from "../chat/progress.js";
import { day, sum } from "../format.js";
import { Icon } from "../icons.js";
import { Markdown } from "../markdown.js";
import { AddStop } from "../panels/add-stop.js";
import { openPanel } from "../panels/panel.js";
import { PrintView } from "../panels/print.js";
import { Share } from "../panels/share.js";
import { reporting, state, update } from "../state.js";
import { edit, tripPath } from "../thread.js";
import { cardAt, hasPlan } from "../turn.js";
import { html, useEffect, useLayoutEffect, useRef, useState } from "../view.js";
import { count, dayNumber, dotted, pick } from "../words.js";
import { againstBudget, Costs } from "./costs.js";
import { DayMap } from "./map.js";
import { Timeline } from "./timeline.js";
import { Credit, Weather } from "./weather.js";

export function Trip({ trip }) {
  const panel = useRef();
  const { tab } = state;
  // An edit can take away the very button that had the focus.
  useEffect(() => void (document.activeElement === document.body && panel.current.focus({ preventScroll: true })), [trip]);
  useLayoutEffect(() => {
    const { offsetTop, parentElement: pane, previousElementSibling: tabs } = panel.current;
    pane.scrollTop = Math.min(pane.scrollTop, offsetTop - tabs.offsetHeight);
  }, [tab]);
  const unmet = state.turns.findLast(hasPlan)?.cards["[[unmet]]"];
  return html`<section class="trip" aria-label=${pick("行程", "Trip")}>
    <${Heading} trip=${trip} />
    ${unmet && html`<${Card} card=${unmet} />`}
    <${Tabs} days=${trip.plan.days} />
    <div id="tab-panel" role="tabpanel" tabindex="-1" ref=${panel} aria-labelledby="tab-${tab}">
      ${tab === "cost" ? html`<${Costs} trip=${trip} />` : html`<${Day} key=${tab} number=${tab} ...${trip.plan.days[tab - 1]} />`}
    </div>
    <${News} turn=${state.turns.at(-1)} />
  </section>`;
}

function Heading({ trip }) {
  const { plan, request } = trip;
  const route = [request.origin, ...new Set(plan.days.map((each) => each.city)), request.return_to].filter(Boolean);
  const dates = [...new Set([plan.days[0].date, plan.days.at(-1).date])].map((date) => day(date)).join(" – ");
  const people = (request.adults ?? 0) + (request.children ?? 0);
  const verdict = againstBudget(trip);
  const action = (icon, words, onClick) => html`<button onClick=${onClick}><${Icon} name=${icon} />${words}</button>`;
  return html`<header>
    <div>
      <h2>${route.join(" → ")}</h2>
      <p class="soft">${dotted(dates, people && count(people, "人", "traveller"))}</p>
      <p class="row">
        <b>${plan.unpriced.length ? pick("已知费用约", "Priced so far: about ") : pick("预计", "About ")}${sum(plan.totals)}</b>
        ${verdict && html`<span class=${verdict.tone}>${verdict.words}</span>`}
      </p>
    </div>
    <div class="actions">
      ${action("ticket", pick("帮我订", "Book it"), () => edit({ action: "book" }))}
      ${action("undo", pick("撤销", "Undo"), () => edit({ action: "undo" }))}
      ${action("share", pick("分享", "Share"), () => openPanel(Share))}
      ${action("calendar", pick("日历", "Calendar"), reporting(() => download(tripPath("/export?format=ics"), "trip.ics")))}
      ${action("print", pick("打印", "Print"), () => openPanel(PrintView))}
    </div>
  </header>`;
}

function Tabs({ days }) {
  const tabs = [
    ...days.map((each, index) => [index + 1, dayNumber(index + 1), day(each.date, {})]),
    ["cost", pick("费用", "Cost"), pick("明细", "in detail")],
  ];
  function onKeyDown(event) {
    const at = tabs.findIndex(([id]) => id === state.tab);
    const to = { ArrowRight: (at + 1) % tabs.length, ArrowLeft: at - 1, Home: 0, End: -1 }[event.key];
    if (to === undefined) return;
    event.preventDefault();
    const [tab] = tabs.at(to);
    update({ tab });
    document.getElementById(`tab-${tab}`).focus();
  }
  return html`<div class="tabs" role="tablist" aria-label=${pick("每天与费用", "Days and cost")} onKeyDown=${onKeyDown}>
    ${tabs.map(([tab, name, under]) => html`<button role="tab" id="tab-${tab}" aria-controls="tab-panel" aria-selected=${tab === state.tab}
      tabindex=${tab === state.tab ? 0 : -1} onClick=${() => update({ tab })}>${name} <small>${under}</small></button>`)}
  </div>`;
}

function Day({ number, date, city, theme, items, weather }) {
  const [chosen, choose] = useState(null);
  useEffect(() => void document.querySelector(".stop.chosen")?.scrollIntoView({ block: "nearest" }), [chosen]);
  return html`<div class="day">
    <header>
      <h3>${theme || city}</h3>
      <p class="row soft">
        ${dotted(day(date), city)}${weather && html`<${Weather} forecast=${weather} /><${Credit} forecast=${weather} />`}
      </p>
    </header>
    ${items.some((item) => item.lat !== null) && html`<${DayMap} items=${items} onChoose=${choose} />`}
    <div>
      <${Timeline} items=${items} day=${number} chosen=${chosen} />
      <button class="add-stop" onClick=${() => openPanel(AddStop, { day: number, city })}>
        <${Icon} name="add" />${pick("加一个地方", "Add a stop")}
      </button>
    </div>
  </div>`;
}

/** On a phone the chat is out of sight, so an edit's progress and outcome show here too. */
function News({ turn }) {
  const [dismissed, dismiss] = useState(null);
  if (!turn?.isNew || turn.id === dismissed || state.turns.length < 2) return null;
  if (!turn.status) return html`<div class="news"><${Progress} turn=${turn} /></div>`;
  const told = hasPlan(turn) ? ["[[unmet]]", "[[changes]]"].map((id) => cardAt(turn, id)?.text ?? "").join("") : turn.text;
  return html`<div class="news">
    <div tabindex="0">
      <${Markdown} text=${told || pick("行程已更新。", "The plan is up to date.")} />
    </div>
    <button onClick=${() => dismiss(turn.id)}>${pick("好", "OK")}</button>
  </div>`;
}
