// The shapes that the server sends. docs/protocol.md describes each field.

interface Line {
  kind: string;
  text: string;
  cry: string;
}

interface Seat {
  name: string;
  role: "person" | "bot" | "stand-in";
  standing: string;
  score: string;
  chance: number | null;
  percent: string;
}

interface Dice {
  count: number;
  sides: number;
  faces: number[];
  typed: boolean;
  fresh: boolean;
}

interface Question {
  id?: string;
  stage: "sum" | "lead" | "shown";
  text: string;
  feedback: string[];
}

interface Claim {
  name: string;
  number: number;
}

interface Hosting {
  order: string[];
  stakes: string;
  ante: string;
  rules: Record<string, string | number | boolean>;
  cash: boolean;
  style: string;
  claims: Claim[];
}

interface Update {
  type: "update";
  version: number;
  scene: number;
  table: string;
  round: number;
  terms: string;
  turn: string | null;
  winner: string | null;
  adder: string | null;
  status: string;
  leader: string | null;
  high: number | null;
  target: string;
  total: number | null;
  chain: string;
  need: string;
  need_no_odds: string;
  chances: number;
  chances_left: number;
  pot: string;
  dice: Dice;
  real_dice: boolean;
  seats: Seat[];
  news: Line[];
  story: string[];
  lesson: string;
  advice: string;
  question: Question | null;
  actions: string[];
  you: string[];
  adding: Record<string, "add" | "memory">;
  host: string | null;
  locked: boolean;
  awaited: string | null;
  wait: number;
  host_wait: number | null;
  hosting?: Hosting;
  claim?: Claim;
}

interface Bars {
  type: "bars";
  bars: { label: string; value: number; text: string }[];
  band: [number, number] | null;
  full: number;
}

interface Trend {
  type: "trend";
  lines: { name: string; values: number[]; text: string }[];
  start: string;
  end: string;
  top: string;
  bottom: string;
  band: number[] | null;
}

interface Grid {
  type: "grid";
  columns: string[];
  rows: string[][];
  words: boolean;
}

interface Section {
  title: string;
  text: string[];
  figure: Bars | Trend | Grid | null;
}

interface PracticeState {
  question: Question | null;
  level: number;
  result: string;
  seconds_left: number | null;
}

type Message = { type: string; [field: string]: unknown };
