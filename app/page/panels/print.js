// The service's print view, in a frame that runs no script.
import { request } from "../api.js";
import { tripPath } from "../thread.js";
import { html, useRef } from "../view.js";
import { pick } from "../words.js";
import { Panel, useLoaded } from "./panel.js";

const ALLOWED = "allow-same-origin allow-modals allow-popups allow-popups-to-escape-sandbox";

export function PrintView() {
  const frame = useRef();
  const [page] = useLoaded(async () => (await request(tripPath("/export?format=html"))).text());
  const linkOutwards = () => [...frame.current.contentDocument.links].forEach((link) => (link.target = "_blank"));
  const title = pick("打印预览", "Print view");
  return html`<${Panel} title=${title} shape="wide tall">
    ${page && html`
      <button class="primary" onClick=${() => frame.current.contentWindow.print()}>${pick("打印或存为 PDF", "Print or save as PDF")}</button>
      <iframe ref=${frame} title=${title} sandbox=${ALLOWED} srcdoc=${page} onLoad=${linkOutwards} />`}
  <//>`;
}
