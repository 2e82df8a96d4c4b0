// Moving, pinning and removing a stop.
import { Icon } from "../icons.js";
import { state } from "../state.js";
import { edit } from "../thread.js";
import { BookedButton } from "../trip/booked.js";
import { isPinned, sights } from "../trip/items.js";
import { html } from "../view.js";
import { dayNumber, pick } from "../words.js";
import { Panel } from "./panel.js";

export function StopPanel({ item, day }) {
  const { plan, request } = state.trip;
  const order = sights(plan.days[day - 1]?.items ?? []);
  const position = order.findIndex((each) => each.name === item.name) + 1;
  const choice = (icon, words, change) =>
    html`<button onClick=${() => edit({ place: item.name, ...change })}>${icon && html`<${Icon} name=${icon} />`}${words}</button>`;
  const isElsewhere = (other, index) => index + 1 !== day && other.city === plan.days[day - 1]?.city;
  return html`<${Panel} title=${item.name}>
    <div class="choices">
      ${position > 1 && choice("up", pick("提前一站", "Earlier"), { action: "move", day, position: position - 1 })}
      ${position > 0 && position < order.length && choice("down", pick("推后一站", "Later"), { action: "move", day, position: position + 1 })}
      ${isPinned(item, request)
        ? choice("pin", pick("不再固定", "Unpin"), { action: "unpin" })
        : choice("pin", pick("固定在这一天", "Pin to this day"), { action: "pin", day })}
      ${choice("remove", pick("不去了", "Remove"), { action: "remove" })}
      ${item.kind === "sight" && html`<${BookedButton} item=${item} />`}
    </div>
    ${plan.days.some(isElsewhere) && html`<fieldset class="row">
      <legend>${pick("移到另一天", "Move to another day")}</legend>
      ${plan.days.map((other, index) => isElsewhere(other, index) && choice(null, dayNumber(index + 1), { action: "move", day: index + 1 }))}
    </fieldset>`}
  <//>`;
}
