// What passes between the portal and the page that frames it.
const origins = document.querySelector("meta[name=portal-origins]").content.split(" ");

export const isFramed = parent !== window;

/** The message holds nothing, and `frame-ancestors` has already decided who the parent can be. */
export function askForToken() {
  if (isFramed) parent.postMessage({ type: "tickwright:expired" }, "*");
}

export function listenToParent({ ontoken, onrefresh }) {
  addEventListener("message", ({ source, origin, data }) => {
    if (!isFramed || source !== parent || !origins.includes(origin)) return;
    if (data?.type === "tickwright:token" && typeof data.token === "string") ontoken(data.token);
    if (data?.type === "tickwright:refresh") onrefresh();
  });
}

// A sandbox without `allow-forms` has no submit events. Enter in a field comes as a click too.
addEventListener("click", (event) => {
  const button = event.target.closest("form button");
  if (button?.type !== "submit") return;
  event.preventDefault();
  button.form.dispatchEvent(new SubmitEvent("submit", { cancelable: true }));
});
