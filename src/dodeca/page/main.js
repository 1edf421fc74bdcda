// Chooses the screen from the address.

import { asCode, root, tokenFor } from "./connection.js";
import { showFront, startTutorial } from "./front.js";
import { showPractice, showProgress } from "./learning.js";
import { isWatching, showTable } from "./table.js";

const [place, typed = ""] = location.pathname.slice(root.pathname.length).split("/");
const code = asCode(decodeURIComponent(typed));

// Entering a table changes the address without a new page, so going back needs one.
addEventListener("popstate", () => location.reload());

if (place === "practice") showPractice();
else if (place === "progress") showProgress();
else if (place === "tutorial") startTutorial();
else if (code && isWatching()) showTable(code);
else if (location.search !== "?join" && tokenFor(code)) showTable(code);
else showFront(code);
