// The cost by category, against the budget, down to each price's basis and age.
import { age, day, money, sum } from "../format.js";
import { html } from "../view.js";
import { dotted, label, pick } from "../words.js";
import { allItems, categoryOf } from "./items.js";
import { Basis, Price } from "./price.js";

const CATEGORIES = ["journeys", "stay", "meals", "tickets", "local_transport"];

const amountIn = (amounts, currency) => Number(amounts.find((each) => each.currency === currency)?.amount ?? 0);
const width = (part, whole) => ({ width: `${whole && (100 * part) / whole}%` });

function CostLine({ cost, costs }) {
  const currency = costs[0]?.amounts[0]?.currency;
  const largest = Math.max(...costs.map((each) => amountIn(each.amounts, currency)));
  return html`<span class="cost-line">
    <span class="row">${label(cost.category)}${cost.bases.map((basis) => html`<${Basis} basis=${basis} />`)}</span>
    <b>${sum(cost.amounts, cost.is_partial)}</b>
    <span class="meter"><i class=${cost.category} style=${width(amountIn(cost.amounts, currency), largest)} /></span>
  </span>`;
}

export const CostBars = ({ costs }) => costs.map((cost) => html`<${CostLine} cost=${cost} costs=${costs} />`);

/** Null with no budget. */
export function againstBudget({ plan, spent, request: { budget } }) {
  if (!budget) return null;
  const left = budget.amount - amountIn(spent, budget.currency);
  const gap = money({ amount: Math.abs(left).toFixed(2), currency: budget.currency });
  if (left < 0) return { tone: "over", words: pick(`超出预算${gap}`, `${gap} over budget`) };
  if (plan.within_budget) return { tone: "within", words: pick(`预算内，余${gap}`, `${gap} under budget`) };
  return { tone: "unsure", words: pick("还不能确定是否在预算内", "Not certain to be within budget") };
}

function Budget({ trip }) {
  const { budget, budget_covers_journeys: coversJourneys } = trip.request;
  const counted = trip.costs.filter((cost) => coversJourneys || cost.category !== "journeys");
  const whole = Math.max(budget.amount, amountIn(trip.spent, budget.currency));
  const { tone, words } = againstBudget(trip);
  return html`
    <div class="meter budget" aria-hidden="true">
      ${counted.map((cost) => html`<i class=${cost.category} style=${width(amountIn(cost.amounts, budget.currency), whole)} />`)}
      <span class="limit" style=${width(budget.amount, whole)} />
    </div>
    <p class="row apart">
      <b class=${tone}>${words}</b>
      <span class="soft">${pick("预算", "Budget")} ${money(budget)}${!coversJourneys && pick("（不含城际交通）", " (journeys apart)")}</span>
    </p>`;
}

const PricedItem = ({ item }) => html`<li>
  <span>${item.name}<small>${dotted(day(item.start), item.price?.source, item.price && pick("价格时间：", "as of ") + age(item.price.as_of))}</small></span>
  <${Price} item=${item} />
</li>`;

export function Costs({ trip }) {
  const { plan, costs } = trip;
  const items = allItems(plan).filter((item) => !item.continued && !(item.mode === "walk" && item.price));
  const category = (name) => {
    const own = items.filter((item) => categoryOf(item) === name);
    const cost = costs.find((each) => each.category === name) ?? { category: name, amounts: [], bases: [] };
    return own.length > 0 && html`<details>
      <summary><${CostLine} cost=${cost} costs=${costs} /></summary>
      <ul class="lines">${own.map((item) => html`<${PricedItem} item=${item} />`)}</ul>
    </details>`;
  };
  const unpriced = allItems(plan).filter((item) => plan.unpriced.includes(item.id));
  return html`<div class="costs">
    <p class="soft">${unpriced.length ? pick("已知费用，全体合计", "What is priced, for the whole party") : pick("预计总价，全体合计", "Expected total, for the whole party")}</p>
    <p class="total">${sum(plan.totals)}</p>
    ${trip.request.budget && html`<${Budget} trip=${trip} />`}
    ${unpriced.length > 0 && html`<p class="caution">${pick("未计入：", "Not included: ")}${dotted(...new Set(unpriced.map((item) => item.name)))}</p>`}
    ${CATEGORIES.map(category)}
  </div>`;
}
