// A journey and a stay, as the chat, the timeline and the swaps show them.
import { clock, day, daysBetween, length, money, partOfDay } from "../format.js";
import { Icon } from "../icons.js";
import { Link } from "../markdown.js";
import { html } from "../view.js";
import { count, dotted, label, pick } from "../words.js";
import { way } from "./items.js";
import { Price } from "./price.js";

const MOST_SEATS_COUNTED = 20;

/** An estimate has no timetable, so it gets no clock. */
function hours(item) {
  const later = daysBetween(item.start, item.end);
  if (item.timing === "scheduled") return `${clock(item.start)}–${clock(item.end)}${later > 0 ? ` (+${later})` : ""}`;
  const arrives = later > 0 ? pick(`，${day(item.end)}到`, `, arriving ${day(item.end)}`) : "";
  return `${partOfDay(item.start)}${pick("，约", ", about ")}${length(item)}${arrives}`;
}

function seats({ on_sale, seats_left: left, waiting_list, plenty_of_seats }) {
  if (!on_sale) return pick("未开售", "not on sale yet");
  if (left === 0) return waiting_list ? pick("可候补", "waiting list") : pick("已售完", "sold out");
  if (left && left <= MOST_SEATS_COUNTED) return pick(`余${left}张`, `${left} left`);
  return (left || plenty_of_seats) && pick("有票", "plenty of seats");
}

const seat = (item) => dotted(item.seat_class && label(item.seat_class), seats(item));

export function Journey({ item, isDated, isDraft, children }) {
  const isTimed = item.timing === "scheduled";
  const facts = dotted(
    isDated && day(item.start),
    item.code ?? label(item.tags.includes("high_speed") ? "high_speed" : way(item)),
    item.airline,
    isTimed && length(item),
    !item.parts.length && seat(item),
    isTimed && item.changes && pick(`中转${item.changes}次`, count(item.changes, "", "change")),
  );
  const otherDay = item.reference_day && day(item.reference_day);
  return html`<div class="offer" data-timing=${item.timing}>
    <span class="badge"><${Icon} name=${way(item)} /></span>
    <div>
      <strong>${item.name}</strong>
      <p class="hours">${isDraft ? pick("约", "About ") + length(item) : hours(item)}</p>
      <p class="soft">${facts}</p>
      ${item.parts.map((part) => html`<p class="soft">${dotted(part.code, part.name, hours(part), seat(part))}</p>`)}
      ${otherDay && html`<p class="caution">${pick(`时刻和票价参考${otherDay}的车次`, `Times and fare are those of ${otherDay}`)}</p>`}
      ${item.note && html`<p class="soft">${item.note}</p>`}
      <p class="row"><${Price} item=${item} /><${Link} href=${!item.booked && item.link}>${pick("购票", "Buy")}<//>${children}</p>
    </div>
  </div>`;
}

export function Stay({ item, nights, children }) {
  const [low, high] = (item.price && item.band?.map((amount) => money({ amount, currency: item.price.currency }))) ?? [];
  const facts = dotted(
    nights && `${day(item.start)} · ${count(nights, "晚", "night")}`,
    item.tier && label(item.tier),
    item.rooms && count(item.rooms, "间", "room"),
    low && pick(`每间${low}–${high}`, `${low}–${high} a room`),
  );
  return html`<div class="offer">
    <span class="badge"><${Icon} name="stay" /></span>
    <div>
      <strong>${item.name}</strong>
      <p class="soft">${facts}</p>
      ${item.note && html`<p class="soft">${item.note}</p>`}
      <p class="row">
        <span>${item.price && html`<span class="soft">${nights > 1 ? pick("首晚 ", "First night ") : pick("每晚 ", "A night ")}</span>`}<${Price} item=${item} /></span>
        <${Link} href=${item.link}>${pick("预订", "Book")}<//>
        ${children}
      </p>
    </div>
  </div>`;
}
