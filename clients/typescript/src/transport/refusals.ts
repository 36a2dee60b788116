import { isObject, parsedJson } from "../bytes.js";
import * as errors from "../errors.js";

const BY_STATUS: Record<number, typeof errors.ApiError> = {
  400: errors.Invalid,
  401: errors.Unauthorized,
  403: errors.Forbidden,
  404: errors.NotFound,
  409: errors.Conflict,
  410: errors.Gone,
  412: errors.RevisionMismatch,
  413: errors.Invalid,
  422: errors.Invalid,
  429: errors.RateLimited,
};

export function refusalIn(response: Response, body: Uint8Array, host: string): errors.ApiError {
  const { status } = response;
  const Refusal = BY_STATUS[status] ?? (status >= 500 ? errors.Unavailable : errors.ApiError);
  const retryAfter = seconds(response.headers.get("retry-after") ?? "");
  const problem = parsedJson(body);
  if (isObject(problem) && typeof problem.code === "string" && typeof problem.detail === "string") {
    const fields = Array.isArray(problem.errors) ? problem.errors : [];
    return new Refusal(status, problem.code, problem.detail, fields, retryAfter);
  }
  // It is from a gateway, a proxy or S3.
  const text = new TextDecoder().decode(body.subarray(0, 300));
  const said = text.replace(/[\s\p{Control}]+/gu, " ").trim() || response.statusText;
  return new Refusal(status, "http_error", `${host} answered: ${said}`, [], retryAfter);
}

function seconds(retryAfter: string): number | null {
  if (/^\d+$/.test(retryAfter)) return Number(retryAfter);
  const at = Date.parse(retryAfter);
  return Number.isNaN(at) ? null : Math.max(0, (at - Date.now()) / 1000);
}
