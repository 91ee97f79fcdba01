// The pack's curve: each level's score as a bar, and what a playtest measured as a dot with its interval.

import { element } from "../../dom.js";
import { draw, live, redraw, write } from "../live.js";
import * as project from "../project.js";

const BANDS = ["tutorial", "easy", "medium", "hard", "expert"];
/** The room for the bands' names, and for the scores below the bars, in pixels. */
const [LEFT, BELOW] = [62, 18];
const WIDEST_STEP = 120;
/** Narrower bars have no room for their scores. */
const LABELLED_STEP = 24;
/** About the width of a letter. */
const LETTER = 7;

const holder = element("curve");

/** The pixels from one level to the next. */
const pitch = () => Math.min(WIDEST_STEP, (holder.clientWidth - LEFT) / project.view.levels.length);

/** The chapters that have room for some of their names, each with the place of its first level. */
function chapters() {
  const { levels } = project.view;
  const starts = levels.flatMap(({ chapter }, index) => (chapter === (levels[index - 1]?.chapter ?? "") ? [] : [{ chapter, index }]));
  return starts.flatMap(({ chapter, index }, nth) => {
    const letters = Math.floor((((starts[nth + 1]?.index ?? levels.length) - index) * pitch()) / LETTER) - 1;
    return letters < 4 ? [] : [{ index, name: chapter.length > letters ? `${chapter.slice(0, letters - 1)}…` : chapter }];
  });
}

function markup() {
  const [{ levels, selected }, { clientWidth: width, clientHeight: height }, step] = [project.view, holder, pitch()];
  /** @param {number} index */
  const x = (index) => (LEFT + (index + 0.5) * step).toFixed(1);
  /** @param {number} score a measurement may lie off the scale */
  const y = (score) => ((height - BELOW) * (1 - Math.max(0, Math.min(100, score)) / 100)).toFixed(1);
  /** One path for all the levels, as a thousand elements would be slow to redraw. @type {(look: string, size: number, shape: (level: typeof project.level, x: string) => unknown) => string} */
  const path = (look, size, shape) =>
    `<path class="${look}" stroke-width="${size}" d="${levels.map((level, index) => shape(level, x(index)) || "").join("")}"/>`;
  const thickness = step < 4 ? step : Math.min(step * 0.72, 40);
  const dot = Math.max(3, Math.min(9, step));
  return `<svg width="${width}" height="${height}">
    <rect class="here" x="${Number(x(selected)) - Math.max(step, 4) / 2}" width="${Math.max(step, 4)}" height="${height}" rx="4"/>
    ${BANDS.map((band, index) => `<path class="rule" d="M${LEFT} ${y(index * 20)}H${width}"/><text class="${band}" x="${LEFT - 8}" y="${y(index * 20 + 10)}">${band}</text>`).join("")}
    ${BANDS.map((band) => path(`bars ${band}`, thickness, (it, x) => it.band === band && `M${x} ${y(0)}V${y(Math.max(1, it.score ?? 0))}`)).join("")}
    ${path("bars unproven", thickness, (it, x) => !it.band && `M${x} ${y(0)}v-3`)}
    ${path("measured", Math.min(1.5, step / 4), ({ measured }, x) => measured && `M${x} ${y(measured.low)}V${y(measured.high)}`)}
    ${path("measured dots", dot, ({ measured }, x) => measured && `M${x} ${y(measured.score)}h0`)}
    ${step < LABELLED_STEP ? "" : levels.map(({ score }, index) => (score === undefined ? "" : `<text class="score" x="${x(index)}" y="${height - BELOW / 2}">${score}</text>`)).join("")}
    ${chapters().map(({ index }) => `<g transform="translate(${LEFT + index * step})"><path class="rule" d="M0 0V${y(0)}"/><text class="chapter" x="6" y="8"></text></g>`).join("")}
  </svg>`;
}

function render() {
  draw(holder, markup());
  const names = chapters();
  holder.querySelectorAll(".chapter").forEach((label, index) => write(label, names[index]?.name ?? ""));
}

export function start() {
  live(holder, () => holder.clientWidth > 0 && render());
  holder.onpointerdown = holder.onpointermove = ({ clientX, buttons }) => {
    if (buttons === 1) project.select(Math.floor((clientX - holder.getBoundingClientRect().left - LEFT) / pitch()));
  };
  new ResizeObserver(redraw).observe(holder);
}
