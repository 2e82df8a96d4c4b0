// A turn's events, each once and in order, however often the connection drops.
import { Refused, request } from "./api.js";
import { createParser } from "./vendor/eventsource-parser.js";

const FIRST_WAIT_MS = 300;
const LONGEST_WAIT_MS = 10_000;
const SILENCE_MS = 25_000; // the service pings every ten seconds

export async function* turnEvents(turnId, signal) {
  for (let last = 0, failures = 0; ; failures++) {
    try {
      for await (const event of connection(turnId, last, signal)) {
        if (event.number) [last, failures] = [event.number, 0];
        yield event;
        if (event.type === "done") return;
      }
    } catch (error) {
      if (error instanceof Refused && error.status < 500 && error.status !== 429) throw error;
    }
    signal.throwIfAborted();
    yield { type: "dropped" };
    await pause(Math.min(FIRST_WAIT_MS * 2 ** failures, LONGEST_WAIT_MS) * (0.5 + Math.random() / 2));
  }
}

async function* connection(turnId, after, signal) {
  const silence = new AbortController();
  const watched = async (promise) => {
    const timer = setTimeout(() => silence.abort(), SILENCE_MS);
    return promise.finally(() => clearTimeout(timer));
  };
  const options = { headers: { "Last-Event-ID": after }, signal: AbortSignal.any([signal, silence.signal]) };
  const response = await watched(request(`/turns/${turnId}/events`, options));
  yield { type: "connected" };
  const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
  const events = [];
  const parser = createParser({ onEvent: ({ data }) => events.push(JSON.parse(data)) });
  for (let chunk; !(chunk = await watched(reader.read())).done; ) {
    parser.feed(chunk.value);
    yield* events.splice(0);
  }
}

function pause(milliseconds) {
  return new Promise((resume) => {
    setTimeout(resume, milliseconds);
    addEventListener("online", resume, { signal: AbortSignal.timeout(Math.ceil(milliseconds)) });
  });
}
