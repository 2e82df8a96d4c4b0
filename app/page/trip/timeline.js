// One day, from morning to night.
import { clock, length, minutesBetween } from "../format.js";
import { Icon, IconButton } from "../icons.js";
import { Link } from "../markdown.js";
import { openPanel } from "../panels/panel.js";
import { StopPanel } from "../panels/stop.js";
import { SwapJourney, SwapStay } from "../panels/swaps.js";
import { state } from "../state.js";
import { html } from "../view.js";
import { dotted, label, pick } from "../words.js";
import { BookedButton } from "./booked.js";
import { isJourney, isPinned, isPlace, numberedStops } from "./items.js";
import { Journey, Stay } from "./offers.js";
import { Price } from "./price.js";

const FREE_MINUTES = 75;

function Offer({ item, View, Swap }) {
  const swap = () => openPanel(Swap, { item });
  return html`<li class="entry boxed">
    <${View} item=${item}><${BookedButton} item=${item} shape="link" /><//>
    ${!item.booked && html`<${IconButton} name="swap" says=${pick(`更换：${item.name}`, `Swap ${item.name}`)} onClick=${swap} />`}
  </li>`;
}

function Ride({ item, before, after }) {
  const leavesAt = item.timing === "scheduled" && after && isJourney(after) && after.timing === "scheduled" && clock(item.start);
  const isObvious = item.mode !== "ferry" && before && !isJourney(before) && after && !isJourney(after) && after.kind !== "transfer";
  const isPaid = !item.price || Number(item.price.amount) > 0;
  return html`<li class="entry ride">
    <time>${leavesAt}</time><span class="rail" />
    <p>${dotted(`${label(item.mode ?? "walk")} ${length(item)}`, !isObvious && item.name, item.note)}${isPaid && html`${" · "}<${Price} item=${item} />`}</p>
  </li>`;
}

function Stop({ item, number, day, isChosen }) {
  const change = () => openPanel(StopPanel, { item, day });
  return html`<li class="entry stop ${isChosen ? "chosen" : ""}" data-number=${number || null}>
    <time>${clock(item.start)}<span class="unseen">–</span><small>${clock(item.end)}</small></time>
    <span class="rail">
      ${number ? html`<span class="number ${item.kind}">${number}</span>` : html`<span class="dot">${item.meal && html`<${Icon} name="meal" />`}</span>`}
    </span>
    <div>
      <strong class=${number ? "" : "minor"}>${item.name}</strong>
      <p class="row">
        ${number > 0 && item.meal && html`<span class="soft">${label(item.meal)}</span>`}
        ${item.continued ? html`<span class="soft">${pick("继续游览", "continued")}</span>` : item.kind !== "meeting" && html`<${Price} item=${item} />`}
        ${isPlace(item) && isPinned(item, state.trip.request) && html`<span class="pinned"><${Icon} name="pin" />${pick("已固定", "Pinned")}</span>`}
        ${item.booked && html`<span class="soft">${pick("已订", "Booked")}</span>`}
        ${item.booking?.required && html`<span class="caution">${pick("须预约", "Book ahead")}</span>`}
        ${item.timing === "approximate" && html`<span class="caution">${pick("开放时间未核实", "Hours unverified")}</span>`}
        <${Link} href=${item.link}>${pick("购票", "Tickets")}<//>
      </p>
    </div>
    ${item.note && html`<p class="soft note">${item.note}</p>`}
    ${isPlace(item) && html`<${IconButton} name="more" says=${pick(`调整：${item.name}`, `Change ${item.name}`)} onClick=${change} />`}
  </li>`;
}

const FreeTime = ({ start, end }) =>
  html`<li class="entry ride"><time /><span class="rail" /><p>${pick("自由活动", "Free time")} ${length({ start, end })}</p></li>`;

export function Timeline({ items, day, chosen }) {
  const stops = numberedStops(items);
  const entries = items.flatMap((item, index) => {
    const [before, after] = [items[index - 1], items[index + 1]];
    if (isJourney(item)) return html`<${Offer} key=${item.leg} item=${item} View=${Journey} Swap=${SwapJourney} />`;
    if (item.kind === "stay") return html`<${Offer} key="stay" item=${item} View=${Stay} Swap=${SwapStay} />`;
    const number = stops.indexOf(item) + 1;
    return [
      before && minutesBetween(before.end, item.start) >= FREE_MINUTES && html`<${FreeTime} key=${before.end} start=${before.end} end=${item.start} />`,
      item.kind === "transfer"
        ? html`<${Ride} key=${item.id} item=${item} before=${before} after=${after} />`
        : html`<${Stop} key=${number ? item.name : item.id} item=${item} number=${number} day=${day} isChosen=${item.name === chosen} />`,
    ];
  });
  return items.length ? html`<ol class="timeline">${entries}</ol>` : html`<p class="soft">${pick("全天在途中", "Travelling all day")}</p>`;
}
