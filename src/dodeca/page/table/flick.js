// A flick across the felt. It aims the dice, and has no say in what they show.

const LEAST_LENGTH = 32; // pixels
const MOST_TIME = 700; // milliseconds

/**
 * @param {HTMLElement} felt
 * @param {(heading: import("../parts/dice.js").Heading) => void} flicked
 */
export function onFlick(felt, flicked) {
  /** @type {PointerEvent | null} */
  let start = null;
  let wasFlick = false;
  felt.onpointerdown = (event) => {
    [start, wasFlick] = [event, false];
  };
  felt.onpointercancel = () => {
    start = null;
  };
  // A mouse that leaves the felt on its way never lifts there.
  felt.onpointerup = felt.onpointerleave = ({ clientX, clientY, timeStamp }) => {
    if (!start) return;
    const [x, y] = [clientX - start.clientX, clientY - start.clientY];
    const length = Math.hypot(x, y);
    wasFlick = length >= LEAST_LENGTH && timeStamp - start.timeStamp <= MOST_TIME;
    start = null;
    if (wasFlick) flicked({ x: x / length, y: y / length });
  };
  // With a mouse, a flick ends in a click too.
  felt.addEventListener("click", (event) => wasFlick && event.stopPropagation(), true);
}
