// A proposal's card and its form. What is typed here is sent once, and kept neither in the state nor in the browser.
import { sum } from "../format.js";
import { Markdown } from "../markdown.js";
import { reporting, state } from "../state.js";
import { decide, resolve } from "../thread.js";
import { html, useState } from "../view.js";
import { pick } from "../words.js";

const FIELDS = {
  name: { words: ["姓名", "Name"], maxlength: 80 },
  id_number: { words: ["证件号", "ID number"], maxlength: 40 },
  phone: { words: ["手机号", "Phone"], type: "tel", maxlength: 40 },
  email: { words: ["邮箱", "Email"], type: "email", maxlength: 200 },
};

/** The open proposal, for the last turn that showed it. */
export const proposalIn = (turn) =>
  state.proposals.find(({ id }) => state.turns.findLast((each) => each.text.includes(id)) === turn);

function Traveller({ index, needs }) {
  const details = [...new Set([...needs.of_each, ...(index ? [] : needs.of_the_first)])];
  const field = (detail) => {
    const { words, ...limits } = FIELDS[detail];
    return html`<label>${pick(...words)}<input name=${detail} required autocomplete="off" spellcheck=${false} ...${limits} /></label>`;
  };
  return html`<fieldset class="traveller">
    <legend>${pick(`第${index + 1}位出行人`, `Traveller ${index + 1}`)}</legend>
    ${details.map((detail) => html`
      ${detail === "id_number" && html`<label>${pick("证件类型", "ID type")}<select name="id_type">
        <option value="id_card">${pick("身份证", "Chinese ID card")}</option>
        <option value="passport">${pick("护照", "Passport")}</option>
      </select></label>`}
      ${field(detail)}`)}
  </fieldset>`;
}

function Form({ proposal }) {
  const [isBusy, setBusy] = useState(false);
  const [fault, setFault] = useState("");
  const send = reporting(async (verb, body) => {
    setBusy(true);
    setFault(await decide(proposal, verb, body).finally(() => setBusy(false)));
  });
  const onSubmit = (event) => {
    event.preventDefault();
    const filled = ({ elements }) => Object.fromEntries([...elements].map(({ name, value }) => [name, value]));
    if (!isBusy) send("confirm", { travellers: [...event.target.querySelectorAll("fieldset")].map(filled) });
  };
  // Only the button that names the amount confirms.
  const onKeyDown = (event) => event.key === "Enter" && event.target.tagName !== "BUTTON" && event.preventDefault();
  const total = sum(proposal.totals);
  const words = proposal.charges_now
    ? pick(`确认，${total}，立即扣款`, `Confirm ${total}: money moves now`)
    : pick(`确认，${total}`, `Confirm ${total}`);
  return html`<form class="confirmation" method="post" aria-busy=${isBusy} onSubmit=${onSubmit} onKeyDown=${onKeyDown}>
    ${Array.from({ length: proposal.needs.travellers }, (_, index) => html`<${Traveller} index=${index} needs=${proposal.needs} />`)}
    ${proposal.needs.travellers > 0 && html`<p class="soft">${pick("这些信息只发给供应商，不会保存。", "These details go to the supplier, and are not stored.")}</p>`}
    ${fault && html`<p class="caution" role="alert">${fault}</p>`}
    <div class="row">
      <button class="primary" disabled=${isBusy}>${isBusy ? pick("正在核价并发出…", "Rechecking and sending…") : words}</button>
      <button type="button" disabled=${isBusy} onClick=${() => send("decline")}>${pick("不用了", "Decline")}</button>
    </div>
  </form>`;
}

export function Proposal({ card, turn }) {
  const proposal = proposalIn(turn);
  const withoutTheCommand = card.text.split("\n\n").filter((part) => !part.includes("confirm_order()"));
  return html`<${Markdown} text=${withoutTheCommand.join("\n\n")} />
    ${proposal && html`<${Form} key=${proposal.id} proposal=${proposal} />`}`;
}

/** Only the traveller can find out what became of these. */
export const Doubts = () =>
  state.orders.filter((order) => order.state.endsWith("unknown")).map(({ id, supplier, held: { item } }) => html`<div class="card" data-id="unmet">
    <p>${pick(`${item.code ?? item.name}：结果未知。${supplier}那里有这份订单吗？`, `${item.code ?? item.name}: outcome unknown. Does ${supplier} have this order?`)}</p>
    <div class="row">
      <button onClick=${() => resolve(id, true)}>${pick("查过了，有", "I looked, and it does")}</button>
      <button onClick=${() => resolve(id, false)}>${pick("查过了，没有", "I looked, and it does not")}</button>
    </div>
  </div>`);
