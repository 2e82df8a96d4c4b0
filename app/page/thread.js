// The open thread: loading it, speaking in it and following its turns. Its id is the address's fragment.
import { get, post, request } from "./api.js";
import { NO_THREAD, reporting, state, update } from "./state.js";
import { turnEvents } from "./stream.js";
import { afterEvent, hasPlan, newTurn } from "./turn.js";
import { pick } from "./words.js";

const TURNS_A_PAGE = 10;

let visit = new AbortController();

export const tripPath = (rest = "") => `/trips/${state.threadId}${rest}`;

export const openThread = reporting(async () => {
  visit.abort();
  visit = new AbortController();
  const threadId = encodeURIComponent(location.hash.slice(1)) || null;
  update({ ...NO_THREAD, threadId, panel: null });
  if (!threadId) return;
  try {
    await loadEarlier();
  } catch (error) {
    if (error.status === 404) update({ threadId: null });
    throw error;
  }
  if (state.hasEarlier || state.turns.some(hasPlan)) await loadTrip();
});

export function goTo(threadId) {
  history.pushState(null, "", threadId ? `#${threadId}` : "/");
  return openThread();
}

export async function loadEarlier() {
  const offset = state.turns.filter((turn) => turn.status).length;
  const { turns } = await get(`/threads/${state.threadId}?limit=${TURNS_A_PAGE}&offset=${offset}`, visit.signal);
  const earlier = turns.map(newTurn).filter(({ key }) => state.turns.every((turn) => turn.key !== key));
  update({ turns: [...earlier, ...state.turns], hasEarlier: turns.length >= TURNS_A_PAGE });
  earlier.filter((turn) => turn.id).reverse().forEach(follow);
}

export async function loadTrip() {
  try {
    const trip = await get(tripPath(), visit.signal);
    update({ trip, tab: state.tab > trip.plan.days.length ? 1 : state.tab });
    await loadOrders();
  } catch (error) {
    if (error.status !== 404) throw error;
    update({ trip: null, pane: "chat" });
  }
}

async function loadOrders() {
  const hasAny = state.turns.some((turn) => turn.status === "needs_confirmation") || state.hasEarlier;
  if (hasAny || state.trip?.plan.days.some((day) => day.items.some((item) => item.booked))) {
    update(await get(`/orders?thread_id=${state.threadId}`, visit.signal));
  }
}

/** A decision is answered at once, and has no events. If the proposal is still open, this gives the reason. */
export async function decide({ id }, verb, body) {
  const { signal } = visit;
  const { status, text, proposal } = await post(`/proposals/${id}/${verb}`, body);
  if (signal.aborted) return "";
  if (proposal?.id === id) return text.split("\n\n")[0];
  const message = verb === "confirm" ? pick("确认订单", "Confirm the order") : pick("不订了", "Decline");
  update({ turns: [...state.turns, newTurn({ message, status, text })], proposals: proposal ? [proposal] : [] });
  await loadTrip();
  return "";
}

export const resolve = reporting((id, stands) => post(`/orders/${id}/resolve`, { stands }).then(loadOrders));

export const say = (message) => begin("/turns", { message, thread_id: state.threadId }, message);

export const edit = reporting((change) => {
  update({ panel: null, ...(["book", "cancel_order"].includes(change.action) && { pane: "chat" }) });
  return begin(tripPath("/edits"), change, JSON.stringify(change));
});

export const cancel = reporting((turn) =>
  request(`/turns/${turn.id}/cancel`, { method: "POST" }).catch((error) => {
    if (error.status !== 409) throw error; // it has just ended by itself
  }),
);

async function begin(path, body, message) {
  const { signal } = visit;
  const { turn_id, thread_id } = await post(path, body);
  if (signal.aborted) return;
  if (!state.threadId) history.pushState(null, "", `#${thread_id}`);
  const turn = newTurn({ turn_id, message });
  update({ threadId: thread_id, turns: [...state.turns, turn] });
  follow(turn);
}

async function follow({ id, isNew }) {
  const change = (how) => update({ turns: state.turns.map((turn) => (turn.id === id ? how(turn) : turn)) });
  try {
    for await (const event of turnEvents(id, visit.signal)) {
      change((turn) => afterEvent(turn, event));
      if (isNew && event.type === "done" && (event.reply.plan || state.trip)) await loadTrip();
    }
  } catch (error) {
    if (error.name === "AbortError" || !isNew) return;
    change((turn) => ({ ...turn, status: turn.status ?? "failed" }));
    update({ problem: error.message });
  }
}
