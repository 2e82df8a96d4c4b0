// The conversation, and the box to write in.
import { Icon } from "../icons.js";
import { reporting, state } from "../state.js";
import { loadEarlier, say } from "../thread.js";
import { hasPlan } from "../turn.js";
import { html, useEffect, useRef, useState } from "../view.js";
import { pick } from "../words.js";
import { Exchange } from "./exchange.js";

const EXAMPLES = [
  ["下周四从上海去厦门玩4天，两个人，预算5000", "Four days in Xiamen from Shanghai next Thursday, two people, budget ¥5000"],
  ["下周五从北京去西安三天，带爸妈，别太累", "Three easy days in Xi'an from Beijing next Friday, with my parents"],
  ["明天南京到杭州的高铁", "Trains from Nanjing to Hangzhou tomorrow"],
];

export function Chat() {
  const { turns, threadId, hasEarlier } = state;
  const current = turns.findLast(hasPlan);
  return html`<section class="chat" aria-label=${pick("对话", "Chat")}>
    <div class="exchanges" tabindex="0" role="group" aria-label=${pick("消息", "Messages")}>
      ${!threadId && html`<${Welcome} />`}
      ${hasEarlier && html`<button onClick=${reporting(loadEarlier)}>${pick("更早的消息", "Earlier messages")}</button>`}
      ${turns.map((turn) => html`<${Exchange} key=${turn.key} turn=${turn} isCurrent=${turn === current} isLast=${turn === turns.at(-1)} />`)}
    </div>
    <${Composer} />
  </section>`;
}

function Welcome() {
  const examples = EXAMPLES.map((example) => pick(...example));
  return html`<div class="welcome">
    <img src="/static/icon.svg" alt="" width="56" height="56" />
    <h2>${pick("想去哪儿？", "Where to?")}</h2>
    <p>${pick("说一句话，得到排好时间、算好钱的行程。", "Say it in a sentence, and get a trip with its times and costs worked out.")}</p>
    ${examples.map((example) => html`<button onClick=${reporting(() => say(example))}>${example}</button>`)}
  </div>`;
}

function Composer() {
  const [text, setText] = useState("");
  const box = useRef();
  const isSending = useRef(false);
  const isFresh = !state.threadId;
  // On a phone, focus would raise the keyboard over the answer.
  useEffect(() => void (matchMedia("(pointer: fine)").matches && box.current.focus()), [isFresh]);

  const send = reporting(async (event) => {
    event.preventDefault();
    const message = box.current.value;
    if (!message.trim() || isSending.current) return;
    isSending.current = true;
    await say(message.trim()).finally(() => (isSending.current = false));
    setText((written) => written.replace(message, ""));
  });
  // The Enter that picks a word in an input method sends nothing. Safari marks it only by the code 229.
  const onKeyDown = (event) => event.key === "Enter" && !event.shiftKey && !event.isComposing && event.keyCode !== 229 && send(event);
  const hint = state.trip ? pick("想改什么？比如“第二天轻松点”", "Change it: “make day 2 easier”") : pick("从哪儿去哪儿，哪天，几个人", "Where, when and who with?");
  return html`<form class="composer" onSubmit=${send}>
    <textarea ref=${box} rows="1" value=${text} placeholder=${hint} aria-label=${pick("你的消息", "Your message")}
      enterkeyhint="send" onInput=${(event) => setText(event.target.value)} onKeyDown=${onKeyDown} />
    <button class="primary square" aria-label=${pick("发送", "Send")}><${Icon} name="up" /></button>
  </form>`;
}
