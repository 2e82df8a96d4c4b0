// What kind of thing an item of the plan is.

const CATEGORIES = { stay: "stay", meal: "meals", sight: "tickets", transfer: "local_transport" };

export const isJourney = (item) => item.between_cities || ["train", "flight"].includes(item.kind);
export const way = (item) => item.mode ?? item.kind;
export const categoryOf = (item) => (isJourney(item) ? "journeys" : CATEGORIES[item.kind]);
export const allItems = (plan) => plan.days.flatMap((day) => day.items);

/** A sight or a named place to eat: what an edit can point at. */
export const isPlace = (item) => ["sight", "meal"].includes(item.kind) && Boolean(item.place_id) && !item.continued;

export const sights = (items) => items.filter((item) => item.kind === "sight" && isPlace(item));

/** In the order of their numbers on the map. */
export const numberedStops = (items) => items.filter((item) => isPlace(item) || item.kind === "meeting");

export const isPinned = (item, request) => [request, ...request.day_wishes].some((wishes) => wishes.must_see.includes(item.name));
