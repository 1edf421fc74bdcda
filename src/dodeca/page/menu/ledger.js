// The ledger: who pays whom, and recording that they have.

import { button, make, redraw } from "../parts/dom.js";
import { reportIn, WORKING } from "../parts/reports.js";
import { sheet } from "../parts/sheets.js";
import { followReport } from "./reports.js";

/** @param {Session} session */
export function showLedger(session) {
  const { body, closed } = sheet("Ledger", make("p", {}, WORKING));
  /** @param {{sections: Section[], settle: {label: string, payee: string}[]}} report */
  const draw = (report) =>
    redraw(body, report, () => [
      ...reportIn("Ledger", report.sections),
      ...report.settle
        .filter(({ payee }) => session.update.hosting || session.update.you.includes(payee))
        .map(({ label, ...payment }) =>
          button(label, () => session.send({ type: "paid", ...payment }), "wide"),
        ),
    ]);
  followReport(session, "ledger", closed, draw);
}
