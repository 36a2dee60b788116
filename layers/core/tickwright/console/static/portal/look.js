// The framing product's theme and accent. Whatever the accent, text keeps WCAG's contrast of 4.5.
const READABLE = 4.5;
const [BLACK, WHITE] = [[0, 0, 0], [255, 255, 255]];
// A little beyond the darkest ground of the light theme, and the lightest of the dark one.
const [ON_LIGHT, ON_DARK] = [[226, 226, 232], [48, 51, 64]];

function colourOf(text) {
  const digits = /^#?([0-9a-f]{3}|[0-9a-f]{6})$/i.exec(text?.trim())?.[1];
  const full = digits?.length === 3 ? digits.replace(/./g, "$&$&") : digits;
  return full?.match(/../g).map((pair) => parseInt(pair, 16));
}

function luminance(colour) {
  const [red, green, blue] = colour.map((byte) => (byte <= 10 ? byte / 3294.6 : ((byte / 255 + 0.055) / 1.055) ** 2.4));
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

function contrast(one, other) {
  const both = [one, other].map((colour) => luminance(colour) + 0.05);
  return Math.max(...both) / Math.min(...both);
}

/** The colour, moved towards black or white only as far as it must be. */
function readableOn(ground, colour, extreme) {
  for (let share = 0; ; share += 0.02) {
    const mixed = colour.map((byte, at) => Math.round(byte + (extreme[at] - byte) * share));
    if (contrast(mixed, ground) >= READABLE) return mixed;
  }
}

const css = (colour) => `rgb(${colour.join(" ")})`;

/** A value that is not valid is as if it were not given. */
export function applyLook({ theme, accent }) {
  const root = document.documentElement;
  const colour = colourOf(accent);
  root.dataset.theme = ["light", "dark"].find((name) => name === theme?.toLowerCase()) ?? "system";
  root.style.cssText = "";
  if (!colour) return;
  root.style.setProperty("--solid", css(colour));
  root.style.setProperty("--on-solid", css(contrast(colour, WHITE) >= READABLE ? WHITE : BLACK));
  root.style.setProperty("--accent", `light-dark(${css(readableOn(ON_LIGHT, colour, BLACK))}, ${css(readableOn(ON_DARK, colour, WHITE))})`);
}
