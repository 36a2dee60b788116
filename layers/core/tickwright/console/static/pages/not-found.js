import { Refusal } from "../app/refusal.js";

export function notFoundPage() {
  throw new Refusal(404, { detail: "The console has no page at this address." });
}
