// An edit is stored as JSON. This is what the traveller would have said instead.
import { dotted, label, pick } from "../words.js";

const WORDS = {
  add: ({ place, day }) => (day ? pick(`第${day}天加上${place}`, `Add ${place} to day ${day}`) : pick(`加上${place}`, `Add ${place}`)),
  move: ({ place, day, position }) =>
    position ? pick(`把${place}排成当天第${position}个景点`, `Make ${place} sight ${position} of its day`)
    : day ? pick(`把${place}移到第${day}天`, `Move ${place} to day ${day}`)
    : pick(`移动${place}`, `Move ${place}`),
  remove: ({ place }) => pick(`不去${place}`, `Remove ${place}`),
  pin: ({ place }) => pick(`固定${place}`, `Pin ${place}`),
  unpin: ({ place }) => pick(`不再固定${place}`, `Unpin ${place}`),
  swap_journey: ({ code, mode }) => pick("换交通：", "Swap a journey: ") + dotted(code, mode && label(mode)),
  swap_stay: ({ hotel, area, tier }) => pick("换住宿：", "Swap the hotel: ") + dotted(hotel, area, tier && label(tier)),
  mark_booked: () => pick("标记为已订", "Mark as booked"),
  unmark_booked: () => pick("取消已订标记", "Unmark as booked"),
  book: () => pick("帮我订", "Book it"),
  cancel_order: () => pick("取消订单", "Cancel the order"),
  undo: () => pick("撤销", "Undo"),
};

function editIn(message) {
  try {
    const edit = JSON.parse(message);
    return Object.hasOwn(WORDS, edit.action) ? edit : null;
  } catch {
    return null;
  }
}

export function inWords(message) {
  const edit = editIn(message);
  return edit ? WORDS[edit.action](edit) : message;
}
