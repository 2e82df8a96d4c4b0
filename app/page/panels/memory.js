// What is remembered from one trip to the next, and forgetting it.
import { download, forgetting, get, remove } from "../api.js";
import { IconButton } from "../icons.js";
import { keep, reporting, state } from "../state.js";
import { goTo } from "../thread.js";
import { html } from "../view.js";
import { pick } from "../words.js";
import { openPanel, Panel, useLoaded } from "./panel.js";
import { TokenPanel } from "./token.js";

function become(token) {
  keep("token", token);
  goTo(null);
}

export function Memory() {
  const [memory, reload] = useLoaded(() => get("/memory"));
  const forget = reporting((fact) => remove(`/memory/facts/${fact.id}`).then(reload));
  const forgetAll = reporting(async () => {
    if (!confirm(pick("删除所有行程、对话和偏好？不能恢复。", "Forget every trip, chat and preference? This cannot be undone."))) return;
    await forgetting("/memory");
    await goTo(null);
  });
  const line = (fact) => {
    const words = fact.words[state.language];
    return html`<li key=${fact.id}>
      <span class="sentence">${words}</span>
      <${IconButton} name="remove" says=${pick(`忘掉：${words}`, `Forget that ${words}`)} onClick=${() => forget(fact)} />
    </li>`;
  };
  const nothing = state.token
    ? pick("还没有记住任何偏好。", "No preferences are remembered yet.")
    : pick("行程和对话会保存。没有令牌时，偏好不会带到下一次行程。", "Trips and chats are kept. Without a token, no preference carries over to the next trip.");
  return html`<${Panel} title=${pick("记住的事", "What is remembered")}>
    ${memory && (memory.facts.length ? html`<ul class="lines">${memory.facts.map(line)}</ul>` : html`<p>${nothing}</p>`)}
    <div class="row">
      ${state.token
        ? html`<button onClick=${() => become("")}>${pick("退出", "Sign out")}</button>`
        : html`<button onClick=${() => openPanel(TokenPanel, { answer: become, isOptional: true })}>${pick("使用令牌", "Use a token")}</button>`}
      <button onClick=${reporting(() => download("/memory/export", "tripwright.json"))}>${pick("全部导出", "Download it all")}</button>
      <button class="danger" onClick=${forgetAll}>${pick("全部忘掉", "Forget everything")}</button>
    </div>
  <//>`;
}
