// A turn, and what each event makes of it.

/** `status` is null until it ends. `text` is all that there is of a turn whose events are not kept. */
export const newTurn = ({ turn_id, message, status = null, text = "" }) => ({
  key: turn_id ?? Math.random(), id: turn_id, message, status, text,
  steps: [], blocks: [], cards: {}, reply: null, isDropped: false, isNew: !status,
});

export function afterEvent(turn, event) {
  switch (event.type) {
    case "step":
      return { ...turn, ...(event.restart && { blocks: [], cards: {} }), steps: [...turn.steps, event.message] };
    case "text":
      return { ...turn, blocks: [...turn.blocks, event.text] };
    case "card":
      return { ...turn, cards: { ...turn.cards, [`[[${event.id}]]`]: event } };
    case "done": {
      // A turn that is cancelled or breaks down ends in words that were never streamed.
      const { status, text, error } = event.reply;
      const isCutShort = ["cancelled", "internal_error"].includes(error?.code) || !turn.blocks.length;
      return { ...turn, status, text, reply: event.reply, blocks: isCutShort ? [] : turn.blocks };
    }
    default:
      return { ...turn, isDropped: event.type === "dropped" };
  }
}

export const hasPlan = (turn) => ["planned", "compromise"].includes(turn.status);
export const cardAt = (turn, block) => (Object.hasOwn(turn.cards, block) ? turn.cards[block] : null);

/** The cards that have no place in the text yet. They go when the turn ends. */
export const provisionalCards = (turn) =>
  Object.entries(turn.cards)
    .filter(([placeholder, card]) => !turn.status && card.state !== "final" && !turn.blocks.includes(placeholder))
    .map(([, card]) => card);
