// A modal dialog: a sheet on a phone. The browser holds the focus inside it, and gives it back.
import { IconButton } from "../icons.js";
import { reporting, state, update } from "../state.js";
import { html, useEffect, useId, useLayoutEffect, useRef, useState } from "../view.js";
import { pick } from "../words.js";

export const openPanel = (View, props) => update({ panel: { View, props }, problem: null });

export function Panel({ title, shape = "", onClose = () => update({ panel: null }), children }) {
  const dialog = useRef();
  const id = useId();
  useLayoutEffect(() => {
    const element = dialog.current;
    element.showModal();
    return () => element.close();
  }, []);
  const onCancel = (event) => {
    event.preventDefault();
    onClose();
  };
  return html`<dialog ref=${dialog} class=${shape} aria-labelledby=${id} onCancel=${onCancel}
    onPointerDown=${(event) => event.target === dialog.current && onClose()}>
    <header><h2 id=${id}>${title}</h2><${IconButton} name="close" says=${pick("关闭", "Close")} onClick=${onClose} /></header>
    <div class="body"><${Problem} />${children}</div>
  </dialog>`;
}

export const Problem = () =>
  state.problem && html`<div class="problem" role="alert">
    ${state.problem}<${IconButton} name="close" says=${pick("知道了", "Dismiss")} onClick=${() => update({ problem: null })} />
  </div>`;

/** What `load` gives, null until then, and a way to load it again. */
export function useLoaded(load) {
  const [value, setValue] = useState(null);
  const reload = reporting(async () => setValue(await load()));
  useEffect(() => void reload(), []);
  return [value, reload];
}
