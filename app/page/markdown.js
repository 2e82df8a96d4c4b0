// Other people's words: no raw HTML, no images, and links to the web only.
import MarkdownIt from "./vendor/markdown-it.js";
import { html, useMemo } from "./view.js";

const isWebLink = (url) => /^https?:\/\//i.test(url ?? "");
const ELSEWHERE = { target: "_blank", rel: "noopener noreferrer" };

const parser = new MarkdownIt({ html: false }).disable("image");
parser.validateLink = isWebLink;
parser.core.ruler.push("fit_the_page", ({ tokens }) => {
  for (const token of tokens.flatMap((each) => [each, ...(each.children ?? [])])) {
    if (token.type === "link_open") Object.entries(ELSEWHERE).forEach((pair) => token.attrPush(pair));
    if (token.type.startsWith("heading_")) token.tag = token.tag === "h1" ? "h2" : "h3";
  }
});

export function Markdown({ text }) {
  const __html = useMemo(() => parser.render(text), [text]);
  return html`<div class="markdown" dangerouslySetInnerHTML=${{ __html }} />`;
}

export const Link = ({ href, children }) => isWebLink(href) && html`<a href=${href} ...${ELSEWHERE}>${children}</a>`;
