// Reports: sections of sentences, with bars, trends and grids.

import { fill, make } from "./dom.js";
import { attempt } from "./outcome.js";
import { sheet } from "./sheets.js";

export const WORKING = "Working it out…";

/** Show a report that does not change. @param {string} title @param {() => Promise<ReportReply>} ask */
export function showReport(title, ask) {
  const { body, closed } = sheet(title, WORKING);
  attempt(async () => fill(body, ...reportIn(title, (await ask()).sections)), closed);
}

/** A report's sections, for a sheet that already has this title. @param {string} title @param {Section[]} sections */
export function reportIn(title, sections) {
  const untitled = sections.map((each) => (each.title === title ? { ...each, title: "" } : each));
  return drawSections(untitled, "h3");
}

/** @param {Section[]} sections @param {"h2" | "h3"} level */
export function drawSections(sections, level) {
  return sections.map(({ title, text, figure }) =>
    make(
      "div",
      { className: "section" },
      !!title && make(level, {}, title),
      ...text.map((line) => make("p", {}, line)),
      figure?.type === "bars" && bars(figure),
      figure?.type === "trend" && trend(figure),
      figure?.type === "grid" && grid(figure),
    ),
  );
}

/** @param {Bars} chart */
function bars({ bars, band, full }) {
  const values = [0, full, ...(band ?? []), ...bars.map(({ value }) => value)];
  const [low, high] = [Math.min(...values), Math.max(...values)];
  /** @param {string} className @param {number} from @param {number} to */
  const stretch = (className, from, to) => {
    const piece = make("i", { className });
    piece.style.left = `${(100 * (Math.min(from, to) - low)) / (high - low || 1)}%`;
    piece.style.width = `${(100 * Math.abs(to - from)) / (high - low || 1)}%`;
    return piece;
  };
  const rows = bars.map(({ label, value, text }) => {
    const isOdd = value < 0 || (band && (value < band[0] || value > band[1]));
    const pieces = [band && stretch("band", ...band), stretch(isOdd ? "odd" : "", 0, value)];
    const track = make("span", { className: "track" }, ...pieces);
    return make("li", {}, make("span", {}, label), track, make("span", {}, ` ${text}`));
  });
  return make("ul", { className: "bars" }, ...rows);
}

/** @param {Trend} chart */
function trend({ lines, band, start, end, top, bottom }) {
  const reach = Math.max(0, ...(band ?? []));
  const values = [reach, -reach, ...lines.flatMap((line) => line.values)];
  const [low, high] = [Math.min(...values), Math.max(...values)];
  /** @param {number[]} series */
  const points = (series) =>
    series.map(
      (value, at) =>
        `${(100 * at) / (series.length - 1 || 1)},${(100 * (high - value)) / (high - low || 1)}`,
    );
  const picture = shape("svg", {
    viewBox: "0 -2 100 104",
    preserveAspectRatio: "none",
    "aria-hidden": "true",
  });
  if (band) {
    const outline = [...points(band), ...points(band.map((value) => -value)).reverse()];
    picture.append(shape("polygon", { points: outline.join(" "), class: "band" }));
  }
  picture.append(shape("polyline", { points: points([0, 0]).join(" "), class: "zero" }));
  const legend = lines.map(({ name, values, text }, index) => {
    const className = `series-${index % 6}`;
    picture.append(shape("polyline", { points: points(values).join(" "), class: className }));
    return make("li", {}, make("i", { className }), `${name}: ${text}`);
  });
  /** @param {string} className @param {string[]} ends */
  const axis = (className, ends) =>
    make("div", { className }, ...ends.map((text) => make("small", {}, text)));
  const parts = [axis("up", [top, bottom]), picture, axis("along", [start, end])];
  return make("div", { className: "trend" }, ...parts, make("ul", {}, ...legend));
}

/** @param {Grid} table */
function grid({ columns, rows, words }) {
  const head = make("tr", {}, ...columns.map((text) => make("th", { scope: "col" }, text)));
  const body = rows.map(([name, ...cells]) =>
    make(
      "tr",
      {},
      make("th", { scope: "row" }, name),
      ...cells.map((text) => make("td", {}, text)),
    ),
  );
  const parts = [make("thead", {}, head), make("tbody", {}, ...body)];
  const table = make("table", { className: words ? "words" : "" }, ...parts);
  return make("div", { className: "grid", tabIndex: 0 }, table);
}

/** @param {string} tag @param {Record<string, string>} attributes */
function shape(tag, attributes) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  return element;
}
