// The page's own words. A plan stays in the language that it was asked for in.
import { state } from "./state.js";

export const pick = (zh, en) => (state.language === "zh" ? zh : en);

const LABELS = {
  train: ["火车", "Train"], flight: ["飞机", "Flight"], coach: ["大巴/拼车", "Coach"], ferry: ["轮渡", "Ferry"],
  walk: ["步行", "Walk"], transit: ["公共交通", "Public transport"], taxi: ["打车", "Taxi"],
  high_speed: ["高铁/动车", "High-speed train"],
  breakfast: ["早餐", "Breakfast"], lunch: ["午餐", "Lunch"], dinner: ["晚餐", "Dinner"],
  budget: ["经济型", "Budget"], comfort: ["舒适型", "Mid-range"], luxury: ["高档", "Upmarket"],
  live: ["实时", "live"], cached: ["缓存", "cached"], reference: ["参考价", "guide price"], estimate: ["估算", "estimate"],
  journeys: ["往返交通", "Journeys"], stay: ["住宿", "Hotel"], meals: ["餐饮", "Meals"], tickets: ["门票", "Tickets"],
  local_transport: ["市内交通", "Local transport"],
  clear: ["晴", "Clear"], cloud: ["多云", "Cloudy"], fog: ["雾", "Fog"], rain: ["雨", "Rain"], snow: ["雪", "Snow"],
  thunder: ["雷雨", "Thunder"],
  business: ["商务座", "Business class"], premier: ["特等座", "Premier class"],
  premium_first: ["优选一等座", "Premium first class"], first: ["一等座", "First class"], second: ["二等座", "Second class"],
  deluxe_sleeper: ["高级软卧", "Deluxe sleeper"], soft_sleeper: ["软卧", "Soft sleeper"],
  emu_sleeper: ["动卧", "High-speed sleeper"], hard_sleeper: ["硬卧", "Hard sleeper"], soft_seat: ["软座", "Soft seat"],
  hard_seat: ["硬座", "Hard seat"], standing: ["无座", "Standing"], economy: ["经济舱", "Economy"],
};

export const label = (value) => (Object.hasOwn(LABELS, value) ? pick(...LABELS[value]) : value);
export const count = (number, zh, en) => pick(`${number}${zh}`, `${number} ${en}${number === 1 ? "" : "s"}`);
export const dayNumber = (number) => pick(`第${number}天`, `Day ${number}`);
export const dotted = (...parts) => parts.filter(Boolean).join(" · ");
