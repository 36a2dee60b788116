// Shows a relative time's exact one while it has the focus, since a phone has no hover.
import { h } from "./dom.js";

// A popover, so that neither a clipped cell nor a dialog hides it.
const tip = h("div.time-tip", { popover: "manual", role: "tooltip" });

function place() {
  const time = document.activeElement;
  const { left, top, bottom } = time.getBoundingClientRect();
  tip.style.top = `${top > innerHeight / 2 ? top - tip.offsetHeight - 4 : bottom + 4}px`;
  tip.style.left = `${Math.max(8, Math.min(left, document.body.clientWidth - tip.offsetWidth - 8))}px`;
}

export function showTimeTip({ target }) {
  tip.textContent = target.title;
  document.body.append(tip);
  tip.showPopover();
  place();
}

export const hideTimeTip = () => tip.remove();

addEventListener("scroll", () => tip.isConnected && place());
addEventListener("hashchange", hideTimeTip);
