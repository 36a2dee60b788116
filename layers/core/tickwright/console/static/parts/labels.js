// Labels as they are typed in a search box.

/** An id cannot hold a colon, so text with one names a label exactly. */
export const isLabelSearch = (text) => /^[^:]+:/.test(text);

/** Labels are shown as `name: value`, and may be typed so. */
export const asLabelFilter = (text) => text.replace(/\s*:\s*/, ":");
