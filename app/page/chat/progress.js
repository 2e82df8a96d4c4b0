// What a running turn is doing, for the eye and for a screen reader.
import { state } from "../state.js";
import { cancel } from "../thread.js";
import { hasPlan } from "../turn.js";
import { html } from "../view.js";
import { pick } from "../words.js";

const doing = (turn) =>
  turn.isDropped ? pick("连接断了，正在重连…", "Connection lost. Reconnecting…") : (turn.steps.at(-1) ?? pick("等待中", "Waiting"));

export const Progress = ({ turn }) => html`<div class="progress">
  <span class="spinner" />
  <details>
    <summary>${doing(turn)}</summary>
    <ol>${turn.steps.map((step) => html`<li>${step}</li>`)}</ol>
  </details>
  <button onClick=${() => cancel(turn)}>${pick("取消", "Cancel")}</button>
</div>`;

function outcome(turn) {
  if (!turn.reply) return "";
  const { changes, relaxed, unapplied } = turn.reply;
  if (!hasPlan(turn)) return turn.status === "answered" ? pick("查好了。", "The answer is ready.") : turn.text;
  const unmet = relaxed.length + unapplied.length;
  const warning = unmet ? pick(`有${unmet}项要求没能满足。`, `Wishes not met: ${unmet}.`) : "";
  return [pick("行程排好了。", "The plan is ready."), warning, ...changes].join(" ");
}

export function Announcer() {
  const turn = state.turns.at(-1);
  return html`<p class="unseen" role="status">${turn?.isNew && (turn.status ? outcome(turn) : doing(turn))}</p>`;
}
