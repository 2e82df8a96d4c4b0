// Another train or hotel: a real alternative where there is one, or else another kind.
import { state } from "../state.js";
import { edit } from "../thread.js";
import { allItems, way } from "../trip/items.js";
import { Journey, Stay } from "../trip/offers.js";
import { html } from "../view.js";
import { label, pick } from "../words.js";
import { Panel } from "./panel.js";
import { usePlaces } from "./places.js";

const Alternatives = ({ items, View, change }) =>
  items.map((item) => html`<div class="entry boxed">
    <${View} item=${item} />
    ${change(item) && html`<button class="primary" aria-label="${pick("选", "Choose")} ${item.code ?? item.name}"
      onClick=${() => edit(change(item))}>${pick("选", "Choose")}</button>`}
  </div>`);

const Kinds = ({ title, values, change }) =>
  values.length > 0 && html`<fieldset class="row">
    <legend>${title}</legend>
    ${values.map((value) => html`<button onClick=${() => edit(change(value))}>${label(value)}</button>`)}
  </fieldset>`;

export function SwapJourney({ item }) {
  const swap = { action: "swap_journey", leg: item.leg };
  return html`<${Panel} title=${pick(`更换：${item.name}`, `Swap ${item.name}`)}>
    <${Alternatives} items=${item.alternatives} View=${Journey}
      change=${(other) => other.code && { ...swap, code: other.code, mode: way(other) }} />
    <${Kinds} title=${pick("换一种方式", "Go another way")} change=${(mode) => ({ ...swap, mode })}
      values=${["train", "flight", "coach"].filter((mode) => mode !== way(item))} />
  <//>`;
}

export function SwapStay({ item }) {
  const { plan } = state.trip;
  const firstNight = allItems(plan).find((each) => each.kind === "stay" && each.name === item.name) ?? item;
  const areas = usePlaces(plan.days.find((day) => day.items.includes(item))?.city, "area");
  const swap = { action: "swap_stay" };
  return html`<${Panel} title=${pick(`更换：${item.name}`, `Swap ${item.name}`)}>
    <${Alternatives} items=${firstNight.alternatives} View=${Stay} change=${(other) => ({ ...swap, hotel: other.name })} />
    <${Kinds} title=${pick("换个档次", "Another tier")} change=${(tier) => ({ ...swap, tier })}
      values=${["budget", "comfort", "luxury"].filter((tier) => tier !== item.tier)} />
    <${Kinds} title=${pick("换个区域", "Another area")} change=${(area) => ({ ...swap, area })}
      values=${areas.filter((area) => area.id !== item.place_id).map((area) => area.shown)} />
  <//>`;
}
