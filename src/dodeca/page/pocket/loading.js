// How far Python has got with loading, on whichever screen is showing.

import { make } from "../parts/dom.js";
import { engine } from "./engine.js";

export function showLoading() {
  const bar = make("progress", { ariaLabel: "Loading the game" });
  const words = make("span");
  const strip = make("aside", { className: "loading", ariaLabel: "Loading" }, words, bar);
  strip.toggleAttribute("data-stays");
  const draw = () => {
    const { condition, isAwaited } = engine;
    if (condition.kind !== "loading") return strip.remove();
    const share = condition.total ? condition.loaded / condition.total : 0;
    const doing = share < 1 ? `Loading: ${Math.floor(100 * share)}%` : "Starting";
    words.textContent = isAwaited ? `${doing}. No need to tap again.` : doing;
    strip.classList.toggle("awaited", isAwaited);
    bar.value = share;
    if (!strip.isConnected) document.body.append(strip);
  };
  engine.addEventListener("change", draw);
  draw();
}
