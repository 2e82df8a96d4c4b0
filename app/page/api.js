// Requests to the service, with the token if there is one.
import { keep, state, update } from "./state.js";
import { pick } from "./words.js";

export class Refused extends Error {
  constructor(status, message) {
    super(message);
    this.status = status;
  }
}

let asking = null;

/** Every request that is refused meanwhile waits for the same answer. */
function askForToken() {
  asking ??= new Promise((answer) => update({ tokenRequest: { answer, wasRefused: Boolean(state.token) } })).then((token) => {
    asking = null;
    update({ tokenRequest: null });
    keep("token", token);
  });
  return asking;
}

export async function request(path, { method, body, headers, signal } = {}) {
  const { token } = state;
  const response = await fetch(`/api${path}`, {
    method,
    signal,
    body: body && JSON.stringify(body),
    headers: { ...headers, ...(body && { "Content-Type": "application/json" }), ...(token && { Authorization: `Bearer ${token}` }) },
  }).catch((error) => {
    throw signal?.aborted ? error : new Error(pick("连不上服务，请再试一次。", "The service cannot be reached. Try again."));
  });
  if (response.ok) return response;
  if (response.status === 401) {
    if (token === state.token) await askForToken();
    return request(path, { method, body, headers, signal });
  }
  const refusal = await response.json().catch(() => ({}));
  throw new Refused(response.status, refusal.error?.message ?? `HTTP ${response.status}`);
}

export const get = async (path, signal) => (await request(path, { signal })).json();
export const post = async (path, body) => (await request(path, { method: "POST", body })).json();
export const remove = (path) => request(path, { method: "DELETE" });

/** The record of an order that may still stand goes only after a second question. */
export const forgetting = (path) =>
  remove(path).catch((error) => {
    const question = pick("其中有可能仍然有效的订单。删除记录不会取消订单。仍要删除？", "It holds orders that may still stand, and forgetting cancels none. Forget them too?");
    if (error.status !== 409 || !confirm(question)) throw error;
    return remove(`${path}?with_orders=true`);
  });

export async function download(path, name) {
  const href = URL.createObjectURL(await (await request(path)).blob());
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
