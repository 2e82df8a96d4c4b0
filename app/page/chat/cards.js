// The cards in an answer. One whose kind has no view here, or that brings no data, shows its Markdown.
import { clock } from "../format.js";
import { Icon } from "../icons.js";
import { Markdown } from "../markdown.js";
import { reporting, update } from "../state.js";
import { say } from "../thread.js";
import { CostBars } from "../trip/costs.js";
import { numberedStops } from "../trip/items.js";
import { Journey, Stay } from "../trip/offers.js";
import { Forecasts } from "../trip/weather.js";
import { html } from "../view.js";
import { pick } from "../words.js";
import { Proposal } from "./proposal.js";

function show(tab) {
  update({ pane: "trip", tab });
  requestAnimationFrame(() => document.getElementById(`tab-${tab}`)?.focus());
}

function Day({ card, isCurrent }) {
  const stops = numberedStops(card.items);
  if (!isCurrent || !stops.length) return html`<${Markdown} text=${card.text} />`;
  return html`
    <ol class="stops">
      ${stops.map((stop, index) => html`<li>
        <span class="number ${stop.kind}" aria-hidden="true">${index + 1}</span><time>${clock(stop.start)}</time>${stop.name}
      </li>`)}
    </ol>
    <button class="link" onClick=${() => show(Number(card.id.replace("day-", "")))}>
      <${Icon} name="map" />${pick("时间表与地图", "Timeline and map")}
    </button>`;
}

function Cost({ card, isCurrent }) {
  if (!isCurrent) return html`<${Markdown} text=${card.text} />`;
  const [heading, , ...remarks] = card.text.split("\n\n");
  return html`
    <${Markdown} text=${heading} />
    <${CostBars} costs=${card.costs} />
    <${Markdown} text=${remarks.join("\n\n")} />
    <button class="link" onClick=${() => show("cost")}>${pick("每一笔的依据", "Where each price comes from")}</button>`;
}

const Question = ({ card, isLast }) => html`
  <${Markdown} text=${card.text} />
  ${isLast && html`<div class="row">
    ${card.options.map((option) => html`<button onClick=${reporting(() => say(option))}>${option}</button>`)}
  </div>`}`;

const VIEWS = {
  journey: ["items", ({ card }) => html`<${Journey} item=${card.items[0]} isDated isDraft=${card.state === "draft"} />`],
  stay: ["items", ({ card }) => html`<${Stay} item=${card.items[0]} nights=${card.items.length} />`],
  weather: ["weather", ({ card }) => html`<${Forecasts} days=${card.weather} />`],
  day: ["items", Day],
  cost: ["costs", Cost],
  question: ["options", Question],
  proposal: ["text", Proposal],
};
const STATES = { draft: ["草案", "Draft"], live: ["刚查到，待排定", "Just found, not final"] };

export function Card(props) {
  const { card } = props;
  const [data, View] = VIEWS[card.kind] ?? [];
  return html`<div class="card" data-id=${card.id} data-kind=${card.kind} data-state=${card.state}>
    ${card.state in STATES && html`<span class="state">${pick(...STATES[card.state])}</span>`}
    ${card[data]?.length ? html`<${View} ...${props} />` : html`<${Markdown} text=${card.text} />`}
  </div>`;
}
