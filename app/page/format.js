// Times, lengths and money in words. A moment keeps its own place's clock, wherever the reader is.
import { pick } from "./words.js";

const PARTS_OF_DAY = [
  [5, "凌晨", "Night"], [8, "清晨", "Early morning"], [12, "上午", "Morning"],
  [13, "中午", "Midday"], [18, "下午", "Afternoon"], [24, "晚上", "Evening"],
];
const MINUTES_IN = { day: 1440, hour: 60, minute: 1 };
const locale = () => pick("zh-CN", "en-GB");
const midnight = (moment) => new Date(moment.slice(0, 10));

export const clock = (moment) => moment.slice(11, 16);
export const minutesBetween = (start, end) => Math.round((new Date(end) - new Date(start)) / 60_000);
export const daysBetween = (start, end) => minutesBetween(midnight(start), midnight(end)) / MINUTES_IN.day;
export const partOfDay = (moment) => pick(...PARTS_OF_DAY.find(([until]) => moment.slice(11, 13) < until).slice(1));

export const day = (moment, parts = { weekday: "short" }) =>
  midnight(moment).toLocaleDateString(locale(), { month: "short", day: "numeric", timeZone: "UTC", ...parts });

export function length({ start, end }) {
  const all = minutesBetween(start, end);
  const [hours, minutes] = [Math.floor(all / 60), all % 60];
  if (!hours) return pick(`${minutes}分钟`, `${minutes}\u00a0min`);
  return minutes ? pick(`${hours}小时${minutes}分`, `${hours}\u00a0h\u00a0${minutes}\u00a0min`) : pick(`${hours}小时`, `${hours}\u00a0h`);
}

export function age(asOf) {
  const minutes = minutesBetween(asOf, Date.now());
  if (!clock(asOf)) return day(asOf, { year: "numeric" });
  if (minutes < -5) return `${day(asOf, {})} ${clock(asOf)}`;
  const unit = Object.keys(MINUTES_IN).find((each) => minutes >= MINUTES_IN[each]);
  if (!unit) return pick("刚刚", "just now");
  return new Intl.RelativeTimeFormat(locale()).format(-Math.floor(minutes / MINUTES_IN[unit]), unit);
}

export const money = ({ amount, currency }) =>
  Number(amount).toLocaleString("en", {
    style: "currency",
    currency,
    currencyDisplay: currency === "CNY" ? "narrowSymbol" : "symbol",
    trailingZeroDisplay: "stripIfInteger",
  });

/** Different currencies are never added up, and a sum that lacks a price says so. */
export const sum = (amounts, isPartial) =>
  [...amounts.map(money), ...(isPartial || !amounts.length ? [pick("未知", "unknown")] : [])].join(" + ");
