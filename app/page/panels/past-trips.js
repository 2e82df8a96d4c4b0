// Earlier threads, to open or to forget.
import { forgetting, get } from "../api.js";
import { day } from "../format.js";
import { IconButton } from "../icons.js";
import { reporting, state } from "../state.js";
import { goTo } from "../thread.js";
import { html, useRef } from "../view.js";
import { count, dotted, pick } from "../words.js";
import { Panel, useLoaded } from "./panel.js";

const PAGE = 20;

async function page(number) {
  const range = `?limit=${PAGE}&offset=${number * PAGE}`;
  const [threads, trips] = await Promise.all([get(`/threads${range}`), get(`/trips${range}`)]);
  return threads.map(({ id, query }) => {
    const trip = trips.find((each) => each.thread_id === id);
    if (!trip) return { id, title: query || pick("未完成的对话", "An unfinished chat") };
    const title = [trip.origin, ...trip.destinations].filter(Boolean).join(" → ");
    return { id, title, facts: dotted(day(trip.start_date, { year: "numeric" }), count(trip.days, "天", "day")) };
  });
}

export function PastTrips() {
  const pages = useRef(1);
  const [threads, reload] = useLoaded(async () => (await Promise.all(Array.from({ length: pages.current }, (_, n) => page(n)))).flat());
  const forget = reporting(async ({ id, title }) => {
    if (!confirm(pick(`删除“${title}”及其分享链接？不能恢复。`, `Forget “${title}” and its share links? This cannot be undone.`))) return;
    await forgetting(`/threads/${id}`);
    await (id === state.threadId ? goTo(null) : reload());
  });
  const more = () => {
    pages.current++;
    reload();
  };
  return html`<${Panel} title=${pick("以往的行程", "Past trips")} shape="drawer">
    ${threads?.length === 0 && html`<p class="soft">${pick("还没有行程。", "No trips yet.")}</p>`}
    <ul class="lines">
      ${threads?.map((thread) => html`<li key=${thread.id}>
        <button class="plain thread" aria-current=${thread.id === state.threadId} onClick=${() => goTo(thread.id)}>
          ${thread.title} <small>${thread.facts}</small>
        </button>
        <${IconButton} name="remove" says=${pick(`删除：${thread.title}`, `Forget ${thread.title}`)} onClick=${() => forget(thread)} />
      </li>`)}
    </ul>
    ${threads?.length === pages.current * PAGE && html`<button onClick=${more}>${pick("更多", "More")}</button>`}
  <//>`;
}
