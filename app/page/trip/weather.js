// Forecasts, and the mean of past years for days beyond them.
import { day } from "../format.js";
import { Icon } from "../icons.js";
import { Link } from "../markdown.js";
import { html } from "../view.js";
import { dotted, label, pick } from "../words.js";

export function Weather({ forecast: { sky, low, high, typical, rain_chance: rain } }) {
  const words = dotted(
    typical ? pick("往年同期", "Typical") : sky && label(sky),
    `${Math.round(low)}–${Math.round(high)}°C`,
    rain >= 30 && pick(`降水${rain}%`, `${rain}% rain`),
  );
  return html`<span class="weather">${sky && html`<${Icon} name=${sky} />`}${words}</span>`;
}

export const Credit = ({ forecast: { link, source } }) => html`<small>${link ? html`<${Link} href=${link}>${source}<//>` : source}</small>`;

export const Forecasts = ({ days }) => html`
  <ul class="forecasts">
    ${days.map((forecast) => html`<li><span class="soft">${day(forecast.date)}</span><${Weather} forecast=${forecast} /></li>`)}
  </ul>
  <${Credit} forecast=${days[0]} />`;
