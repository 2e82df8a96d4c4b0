// One message and its answer.
import { Markdown } from "../markdown.js";
import { state } from "../state.js";
import { cardAt, hasPlan, provisionalCards } from "../turn.js";
import { html, useLayoutEffect, useRef } from "../view.js";
import { pick } from "../words.js";
import { Card } from "./cards.js";
import { inWords } from "./edits.js";
import { Progress } from "./progress.js";
import { Doubts } from "./proposal.js";

const NEVER_FOLDED = ["[[changes]]", "[[unmet]]"];

export function Exchange({ turn, isCurrent, isLast }) {
  const element = useRef();
  const shown = useRef(false);
  // An answer is long, so the view rests at its top. A hidden chat cannot scroll, and waits until it is seen.
  useLayoutEffect(() => {
    if (!isLast || !element.current.offsetParent) return;
    const place = element.current.offsetTop;
    if (shown.current !== place) element.current.parentElement.scrollTop = shown.current = place;
  });

  const blocks = turn.blocks.length ? turn.blocks : [turn.text];
  const draw = (block) => {
    // The answer to a decision is only text, and may hold a new proposal.
    const isProposal = !turn.blocks.length && turn.status === "needs_confirmation";
    const card = isProposal ? { id: "proposal", kind: "proposal", state: "final", text: block } : cardAt(turn, block);
    return card
      ? html`<${Card} card=${card} turn=${turn} isCurrent=${isCurrent && Boolean(state.trip)} isLast=${isLast} />`
      : html`<${Markdown} text=${block} />`;
  };
  const provisional = provisionalCards(turn);
  return html`<article class="exchange" ref=${element}>
    <p class="said"><span class="unseen">${pick("你：", "You: ")}</span>${inWords(turn.message)}</p>
    ${!turn.status && html`<${Progress} turn=${turn} />`}
    <div class="answer" data-status=${turn.status} aria-busy=${!turn.status}>
      ${hasPlan(turn) && !isCurrent
        ? html`${blocks.filter((block) => NEVER_FOLDED.includes(block)).map(draw)}
            <details>
              <summary>${pick("当时的行程", "The plan as it was then")}</summary>
              <div class="answer">${blocks.filter((block) => !NEVER_FOLDED.includes(block)).map(draw)}</div>
            </details>`
        : blocks.filter(Boolean).map(draw)}
      ${provisional.map((card) => html`<${Card} key=${card.id} card=${card} />`)}
      ${isLast && html`<${Doubts} />`}
    </div>
  </article>`;
}
