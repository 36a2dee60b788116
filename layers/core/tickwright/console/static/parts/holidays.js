// The countries and regions whose public holidays the service knows. They are read once.
import { request } from "../app/api.js";

let reading;

export async function holidayCountries() {
  try {
    // Leaving the page does not end the request, since the next page may wait for the same answer.
    reading ??= request("GET", "/v1/holidays");
    return (await reading).items;
  } catch (error) {
    reading = undefined;
    throw error;
  }
}
