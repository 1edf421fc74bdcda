// Which of the file's learners is practising. The empty token is the phone's own.

import { recall, remember } from "../parts/memory.js";

export const chosenLearner = () => recall("chosen-learner") ?? "";

/** @param {string} token */
export const chooseLearner = (token) => remember("chosen-learner", token || null);
