// Marking an item as booked elsewhere; or, if it was ordered here, asking to cancel it.
import { state } from "../state.js";
import { edit } from "../thread.js";
import { html } from "../view.js";
import { pick } from "../words.js";

const isOrderOf = (item) => (order) =>
  ["unpaid", "booked"].includes(order.state) && order.held.item.name === item.name && order.held.item.code === item.code;

export function BookedButton({ item, shape = "" }) {
  const order = item.booked && state.orders.find(isOrderOf(item));
  const [words, change] = order
    ? [pick("取消订单…", "Cancel the order…"), { action: "cancel_order", orders: [order.id] }]
    : item.booked
      ? [pick("取消已订标记", "Unmark as booked"), { action: "unmark_booked", item: item.id }]
      : [pick("标记为已订", "Mark as booked"), { action: "mark_booked", item: item.id }];
  return !item.walk_on && html`<button class=${shape} aria-label="${words}${pick("：", ": ")}${item.name}" onClick=${() => edit(change)}>${words}</button>`;
}
