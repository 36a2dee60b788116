// Line icons on a 16-unit grid.
const SVG = "http://www.w3.org/2000/svg";
const RING = "M8 1.75a6.25 6.25 0 1 0 0 12.5 6.25 6.25 0 0 0 0-12.5z";
const LOOP = "M2.5 8a5.5 5.5 0 1 0 1.8-4.1L2.5 5.5M2.5 2.5v3h3";
const BARS = "M3 13.5v-5M6.3 13.5v-11M9.7 13.5V6M13 13.5V9.5";
const TRIANGLE = "M8 2.25 1.75 13.25h12.5zM8 6.5v3M8 11.4v.01";

const PATHS = {
  overview: BARS,
  routines: `${RING}M8 4.75V8l2.25 1.5`,
  runs: "M1.5 8h3l2-5 3 10 2-5h3",
  surfaces: "M8 2 1.75 5.5 8 9l6.25-3.5zM1.75 10 8 13.5l6.25-3.5",
  audit: "M8 1.75 2.75 3.5V8c0 3 2.2 5.2 5.25 6.25C11.05 13.2 13.25 11 13.25 8V3.5zM5.75 8l1.6 1.6 2.9-3.1",
  notices: "M4 6.25a4 4 0 0 1 8 0c0 3.25 1.25 5 1.25 5H2.75S4 9.5 4 6.25zM6.5 13.75h3",
  workspaces: "M2.5 2.5h4.25v4.25H2.5zM9.25 2.5h4.25v4.25H9.25zM2.5 9.25h4.25v4.25H2.5zM9.25 9.25h4.25v4.25H9.25z",
  failing: TRIANGLE,
  usage: BARS,
  targets: `${RING}M8 5.25a2.75 2.75 0 1 0 0 5.5 2.75 2.75 0 0 0 0-5.5zM8 8h.01`,
  theme: `${RING}M8 1.75v12.5M8 5l3.2-2.2M8 8.5l5.5-3.4M8 12l6.2-3.8`,
  keyboard: "M1.75 4h12.5v8H1.75zM4.5 6.75h.01M8 6.75h.01M11.5 6.75h.01M5.5 9.5h5",
  leave: "M6 2.5H3v11h3M10.5 5l3 3-3 3M13.5 8h-7",
  good: `${RING}M5.4 8.2l1.8 1.8 3.4-3.8`,
  bad: `${RING}M6 6l4 4M10 6l-4 4`,
  stopped: `${RING}M5.5 8h5`,
  alert: TRIANGLE,
  spinner: "M8 2a6 6 0 1 1-6 6",
  skip: "M3 4l4 4-4 4M8.5 4l4 4-4 4",
  replay: LOOP,
  play: "M4.5 2.75v10.5L13 8z",
  pause: "M5.5 3.25v9.5M10.5 3.25v9.5",
  plus: "M8 3v10M3 8h10",
  remove: "M4 4l8 8M12 4l-8 8",
  copy: "M5.5 5.5h8v8h-8zM10.5 5.5v-3h-8v8h3",
  lock: "M3.25 7h9.5v6.75h-9.5zM5.25 7V5a2.75 2.75 0 0 1 5.5 0v2",
  search: "M7 2.25a4.75 4.75 0 1 0 0 9.5 4.75 4.75 0 0 0 0-9.5zM10.5 10.5l3.25 3.25",
  download: "M8 2.5v8M4.75 7.5 8 10.75l3.25-3.25M2.75 13.5h10.5",
  up: "M8 13V3M4 7l4-4 4 4",
};

export function icon(name) {
  const svg = document.createElementNS(SVG, "svg");
  svg.setAttribute("viewBox", "0 0 16 16");
  svg.setAttribute("aria-hidden", "true");
  svg.classList.add("icon", `icon-${name}`);
  svg.appendChild(document.createElementNS(SVG, "path")).setAttribute("d", PATHS[name]);
  return svg;
}
