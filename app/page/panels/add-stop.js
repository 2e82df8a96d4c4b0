// Adding a place to a day, from the guide or by any name.
import { state } from "../state.js";
import { edit } from "../thread.js";
import { allItems } from "../trip/items.js";
import { html, useState } from "../view.js";
import { pick } from "../words.js";
import { Panel } from "./panel.js";
import { usePlaces } from "./places.js";

export function AddStop({ day, city }) {
  const [typed, setTyped] = useState("");
  const wanted = typed.trim();
  const planned = new Set(allItems(state.trip.plan).map((item) => item.place_id));
  const matches = usePlaces(city, "sight", "eatery").filter(
    (place) => !planned.has(place.id) && [place.name, ...place.aliases].some((name) => name.toLowerCase().includes(wanted.toLowerCase())),
  );
  const add = (place) => edit({ action: "add", place, day });
  const onSubmit = (event) => {
    event.preventDefault();
    if (wanted) add(matches.length === 1 ? matches[0].shown : wanted);
  };
  const group = (kind, title) => {
    const places = matches.filter((place) => place.kind === kind);
    return places.length > 0 && html`<fieldset class="row">
      <legend>${title}</legend>
      ${places.map(({ id, shown }) => html`<button key=${id} onClick=${() => add(shown)}>${shown}</button>`)}
    </fieldset>`;
  };
  return html`<${Panel} title=${pick(`第${day}天加一个地方`, `Add a stop to day ${day}`)} shape="tall">
    <form class="field" onSubmit=${onSubmit}>
      <input autofocus required maxlength="200" value=${typed} onInput=${(event) => setTyped(event.target.value)}
        aria-label=${pick("地名", "Name of a place")} placeholder=${pick("搜索或输入地名", "Search, or type a name")} />
      <button class="primary">${pick("加上", "Add")}</button>
    </form>
    ${group("sight", pick("景点", "Sights"))}${group("eatery", pick("吃饭", "Places to eat"))}
  <//>`;
}
