// Asking for a token. When the service has demanded one, closing this tries again with none.
import { html } from "../view.js";
import { pick } from "../words.js";
import { Panel } from "./panel.js";

export function TokenPanel({ answer, wasRefused, isOptional }) {
  const onSubmit = (event) => {
    event.preventDefault();
    answer(event.target.elements.token.value.trim());
  };
  return html`<${Panel} title=${pick("输入令牌", "Enter your token")} onClose=${isOptional ? undefined : () => answer("")}>
    ${wasRefused && html`<p class="caution" role="alert">${pick("这个令牌无效。", "That token was not accepted.")}</p>`}
    <p>${pick("它会保存在这个浏览器里。生成令牌：", "This browser will keep it. To make one: ")}<code>tripwright token create USER</code></p>
    <form class="field" onSubmit=${onSubmit}>
      <input name="token" type="password" autofocus required pattern=" *[!-~]+ *" autocomplete="current-password" aria-label=${pick("令牌", "Token")} />
      <button class="primary">${pick("继续", "Continue")}</button>
    </form>
  <//>`;
}
