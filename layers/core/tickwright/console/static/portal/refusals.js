// What a refusal means to a product's customer. None of the API's own text reaches the page.
import { Refusal } from "../app/refusal.js";
import { holder } from "./holder.js";
import { spanText } from "./times.js";

const least = () => spanText(holder().min_interval);

// The first that matches wins, and the last matches all. Each is a pattern and its words.
const OF_THE_SCHEDULE = [
  [/one-off must be/, () => `Choose a time that is at least ${least()} from now.`],
  [/closer than/, () => `A routine can run at most once every ${least().replace(/^1 /, "")}.`],
  [/in the past/, () => "That time has passed. Choose a later one."],
  [/day off/, () => "Every run would fall on a day off."],
  [/no time to come between/, () => "It would never run between that start and that end."],
  [/never fires/, () => "It would never run. Choose another day or time."],
  [/^/, () => "This schedule cannot be used. Choose another."],
];
const OF_A_FIELD = new Map([
  ["name", "Use one line of up to 200 characters."],
  ["input", "These instructions are too long, or hold a character that cannot be saved."],
  ["timezone", "Choose another time zone."],
  ["starts_at", "Choose another start."],
  ["ends_at", "Choose an end that is after the start."],
  ["days_off", "These days off cannot be used with this schedule."],
  ["max_runs", "Choose another number of times."],
]);

function plainError({ field, message }) {
  const [name] = field.split(".");
  if (name === "schedule") return { field: "repeat", message: OF_THE_SCHEDULE.find(([pattern]) => pattern.test(message))[1]() };
  return OF_A_FIELD.has(name) && { field: name, message: OF_A_FIELD.get(name) };
}

function tooSoon(message) {
  if (message.includes("not ended")) return "It is still running. You can run it again when it has finished.";
  if (message.includes("by hand")) return `You ran it a short while ago. Leave ${least()} before you run it again.`;
  return "That was a lot of changes at once. Try again in a minute.";
}

function sentenceFor({ status, code, message, isOutage }) {
  if (code === "routine_limit") return "You have as many routines as you can have. Delete one to make room.";
  if (code === "over_budget") return "Routines cannot run at the moment. Try again later.";
  if (code === "run_settled") return "It has already finished.";
  if (status === 0) return "There was no answer. Check your connection.";
  if (status === 401) return "Your session had expired.";
  if (status === 404) return "This is no longer here. It may have been deleted.";
  if (status === 412) return "This routine has just been changed. Look at it again before you decide.";
  if (status === 413) return OF_A_FIELD.get("input");
  if (status === 429) return tooSoon(message);
  return isOutage ? "Something went wrong on our side." : "That is not possible at the moment. If this goes on, contact support.";
}

export function inPlainWords(error) {
  if (!(error instanceof Refusal)) return error;
  error.errors = error.errors.map(plainError).filter(Boolean);
  error.message = error.errors.map(({ message }) => message).join(" ") || sentenceFor(error);
  return error;
}
