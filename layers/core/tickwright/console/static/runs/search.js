// One box finds runs by a routine's id, a label, a run's id or a sender's delivery id.
import { collect, find, get, isId } from "../app/api.js";
import { asLabelFilter, isLabelSearch } from "../parts/labels.js";
import { collectRuns } from "./filters.js";

const RUN_ID = /^run_[0-9a-z]{30}$/;
const ROUTINES_AT_A_TIME = 24;
const REQUESTS_AT_A_TIME = 4;

/** The list's filter that the text could be. */
export function filterFor(text) {
  if (isId(text)) return { routine_id: text };
  return isLabelSearch(text) && text.length <= 330 ? { label: asLabelFilter(text) } : null;
}

/** A delivery id is known only to its routine, so each routine with a webhook is asked. */
async function byDeliveryId(delivery_id, cursor, signal) {
  const routines = await collect("/v1/routines", { kind: "webhook" }, ROUTINES_AT_A_TIME, cursor, signal);
  const ask = async ({ id }) => (await get(`/v1/routines/${id}/runs`, { delivery_id }, signal)).items;
  const items = [];
  while (routines.items.length) {
    items.push(...(await Promise.all(routines.items.splice(0, REQUESTS_AT_A_TIME).map(ask))).flat());
  }
  return { items, cursor: routines.cursor && { routines: routines.cursor }, isById: true };
}

/** As `collect`. A run that is found by an id is given whatever the other filters say. */
export async function searchRuns(text, filter, count, cursor, signal) {
  if (!text) return collectRuns(filter, count, cursor, signal);
  if (cursor?.routines) return byDeliveryId(text, cursor.routines, signal);
  const run = RUN_ID.test(text) && (await find(`/v1/runs/${text}`, signal));
  if (run) return { items: [run], cursor: null, isById: true };
  if (filterFor(text)) {
    const page = await collectRuns({ ...filter, ...filterFor(text) }, count, cursor, signal);
    if (page.items.length || page.cursor || cursor) return page;
    if (isId(text) && (await find(`/v1/routines/${text}`, signal))) return page;
  }
  return byDeliveryId(text, null, signal);
}
