// A price never appears without its basis, and a missing one is never a zero.
import { age, money } from "../format.js";
import { html } from "../view.js";
import { dotted, label, pick } from "../words.js";

export const Basis = ({ basis, children }) => html`<span class="basis ${basis}">${dotted(label(basis), children)}</span>`;

export function Price({ item: { price, booked } }) {
  if (!price) {
    return html`<span class="price unknown">${booked ? pick("已订，未计价", "booked, not priced") : pick("价格未知", "price unknown")}</span>`;
  }
  if (booked && Number(price.amount)) return html`<span class="price"><b>${money(price)}</b> <${Basis} basis=${price.basis}>${pick("已订", "booked")}<//></span>`;
  const title = dotted(price.source, age(price.as_of));
  if (price.basis === "estimate") return html`<span class="price estimate" title=${title}>${pick("约", "about ")}${money(price)}</span>`;
  const isSeen = price.basis !== "reference";
  if (!isSeen && !Number(price.amount)) return html`<span class="price" title=${title}>${pick("免费", "free")}</span>`;
  return html`<span class="price" title=${title}>
    <b>${money(price)}</b> <${Basis} basis=${price.basis}>${isSeen && age(price.as_of)}<//>
  </span>`;
}
