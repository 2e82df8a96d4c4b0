// Read-only links. The service keeps only their hashes, so an earlier one cannot be shown again.
import { post, remove } from "../api.js";
import { reporting, state, update } from "../state.js";
import { tripPath } from "../thread.js";
import { html, useRef, useState } from "../view.js";
import { pick } from "../words.js";
import { Panel } from "./panel.js";

export function Share() {
  const [link, setLink] = useState("");
  const [news, setNews] = useState("");
  const [field, main] = [useRef(), useRef()];
  const settle = (url, words) => {
    setLink(url);
    setNews(words);
    update({ trip: { ...state.trip, is_shared: Boolean(url) } });
    main.current.focus();
  };
  const create = reporting(async () => settle(location.origin + (await post(tripPath("/share"))).path, pick("链接已生成。", "The link is ready.")));
  const revoke = reporting(async () => {
    await remove(tripPath("/share"));
    settle("", pick("所有链接都已失效。", "Every link is revoked."));
  });
  async function copy() {
    try {
      await navigator.clipboard.writeText(link);
      setNews(pick("已复制。", "Copied."));
    } catch {
      field.current.select(); // plain HTTP has no clipboard
      setNews(pick("已选中链接，请手动复制。", "The link is selected: copy it by hand."));
    }
  }
  return html`<${Panel} title=${pick("分享行程", "Share this trip")}>
    <p>${pick(
      "拿到链接的人能看到此刻的行程，看不到对话和预算，也不能修改。",
      "Anyone with the link sees the plan as it is now. They cannot change it, or see your chat or budget.",
    )}</p>
    <div class="field">
      ${link && html`<input ref=${field} readonly value=${link} aria-label=${pick("分享链接", "Share link")} />`}
      <button ref=${main} class="primary" onClick=${link ? copy : create}>${link ? pick("复制", "Copy") : pick("生成链接", "Create a link")}</button>
    </div>
    <p class="soft" role="status">${news}</p>
    ${state.trip.is_shared && html`<button class="danger" onClick=${revoke}>${pick("撤回所有链接", "Revoke every link")}</button>`}
  <//>`;
}
