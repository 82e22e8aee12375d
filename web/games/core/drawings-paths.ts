type Paint = "dark" | "wood" | "steel" | "brass" | "red" | "green" | "cream" | "hair" | "hat" | "cord" | "line";

/** Outlines on a square of 32, painted in the order written. Long things are drawn level and then tilted. */
export type Layers = Partial<Record<Paint | "tilt", string>>;

const ring = (x: number, y: number, r: number): string => `M${x - r} ${y}a${r} ${r} 0 1 0 0-.01z`;

const COAT = "M3 33q1-8 10-9h6q9 1 10 9z";
const FACE = "M13 23.2V25l3 4 3-4v-1.8l-3 .8zM10 13q0-6 6-6t6 6v4q0 6-6 7-6-1-6-7z";
const EYES = "M13.5 15.5v.5m5-.5v.5";
const MOUTH = `${EYES}M14.5 20.5h3`;
const GLASSES = `${ring(13, 16, 2.4)}${ring(19, 16, 2.4)}M14.5 21h3`;

export const BUST: Layers = { dark: COAT, cream: FACE };

/** Each board's six in a run, so that no two on a board share a background. */
export const PORTRAITS: Record<string, Layers> = {
  "Angelica Albinson": {
    dark: COAT,
    cream: FACE + ring(12, 26, 1.2) + ring(14.5, 27.5, 1.2) + ring(17.5, 27.5, 1.2) + ring(20, 26, 1.2),
    brass: "M19 9q1-8 9-5-3 1-6 6z",
    hat: "M2 15q2-4 8-5 0-6 6-6t6 4q6 0 8 2-12 5-28 5z",
    line: MOUTH,
  },
  "Berwick Sisters": {
    dark: "M0 33q1-9 9-9l7 4 7-4q8 0 9 9z",
    cream: "M5 13h9v5q0 6-4.5 6T5 18zm13 0h9v5q0 6-4.5 6T18 18z",
    hair: "M3 22V14a6.5 6.5 0 0 1 13 0 6.5 6.5 0 0 1 13 0v8l-2.5-1v-7h-8v7l-2.5 1-2.5-1v-7h-8v7z",
    red: "m9.5 7-4-2v4l8-4v4zm13 0-4-2v4l8-4v4z",
    line: "M8 17v.5m3-.5v.5m10-.5v.5m3-.5v.5M8.5 21h2m11 0h2",
  },
  "Claudette Cazelar": {
    steel: "M4 28q3-5 2-11Q6 4 16 4t10 13q-1 6 2 11z",
    dark: COAT,
    cream: FACE,
    red: "M9 10q7-4 14 0v3q-7-3-14 0z",
    brass: ring(16, 9.5, 2.2) + ring(9, 20, 1.8) + ring(23, 20, 1.8),
    line: "M12 16q1.5 1 3 0m2 0q1.5 1 3 0m-5 4.5h2",
  },
  "Greg Gaffney": {
    dark: "M0 33q0-10 9-11h14q9 1 9 11z",
    cream: `${ring(8.5, 15, 2)}${ring(23.5, 15, 2)}M9 12q0-7 7-7t7 7v10l-3 4h-8l-3-4z`,
    line: "m11.5 12.5 3.5 1m5.5-1-3.5 1M13 15.5v.5m6-.5v.5m-3-1 1 3h-2m-2 3.5h6M18 7.5l3 2m-1-2.5-1 3",
  },
  "Mortimer W. Mollow": {
    dark: COAT,
    cream: FACE,
    brass: "M9 4h14v6h5v2.5H4V10h5z",
    red: "M9 7.5h14V10H9zM11 24.5v5l10-5v5z",
    line: `${EYES}M13.5 19.5q2.5 2.5 5 0`,
  },
  "Stanley Smithe": {
    dark: COAT,
    cream: FACE,
    hair: "M9.5 14Q7 5 15 5q9-2 7.5 9l-2-4q-5 1-8-1zM16 19q-4-1-6 3 4 1 6-1 2 2 6 1-2-4-6-3z",
    line: ring(13, 15, 2.4) + ring(19, 15, 2.4),
  },
  "Desmond Duncan": {
    dark: COAT,
    cream: FACE,
    hat: "M10 1h12l-1 9h5q-1 2.5-10 2.5T6 10h5z",
    steel: "M16 18.5q-4 0-8-1 1 6 8 3 7 3 8-3-4 1-8 1z",
    line: EYES + ring(18.7, 15.5, 2.2),
  },
  "Emily Eckhart": {
    dark: COAT,
    cream: FACE,
    steel: `${ring(16, 4.5, 3.5)}M9 16Q7 6 16 6t7 10q-2-5-7-6-5 1-7 6z`,
    line: GLASSES,
  },
  "Quinton Quills": {
    dark: COAT,
    cream: "M13 23.2V25l3 4 3-4v-1.8l-3 .8zM10 12h12v5q0 6-6 7-6-1-6-7zV7Q6 3 12 2.5q4-3 8 0Q26 3 22 7v5z",
    hair: "M16 19q-4 0-6-1 2 4 6 2 4 2 6-2-2 1-6 1zm-1.5 3h3L16 26z",
    line: `${EYES}M13 5v6m3-7v7m3-6v6`,
  },
  "Remedios del Real": {
    hair: "M7 26q-4-3-1-7-2-4 1-7 0-8 9-8t9 8q3 3 1 7 3 4-1 7z",
    dark: COAT,
    cream: "M13 23.2V25l3 4 3-4v-1.8l-3 .8zM10 15q6-1 9-6l3 5v3q0 6-6 7-6-1-6-7z",
    red: ring(23, 8.5, 3.3),
    line: MOUTH,
  },
  "Yoriko Yagami": {
    dark: COAT,
    hair: "M8 12h16l1 9-4 1H11l-4-1z",
    cream: FACE,
    red: "M6 15q2-2 2-5 1-7 8-7t8 7q0 3 2 5-10-4-20 0z",
    brass: "M8 9q8-2 16 0v2.5q-8-2-16 0z",
    line: MOUTH,
  },
  "Zachariah Zilber": {
    dark: COAT,
    cream: FACE,
    wood: "M9 10q-2-5 7-5.5T24 10l4 3H8zM17 20l6 2v-2h4v3q-1 3-4 1.5z",
    red: "M10 23q6 3 12 0v3l-7 2v5h-4z",
    line: MOUTH,
  },
};

const RIFLE_STOCK = "M-2 16l11-1 2-1h12v3H12l-4 1-9 4z";
const PISTOL_GRIP = "M7 12h14v4h-9q-2 3-2 8H3q-1-8 4-12z";
const TRIGGER = "M12 17q0 4 5 3v-3";
const BOTTLE = "M13 5h6v6q5 1 5 5v13H8V16q0-4 5-5z";
const CROSS = "m13.5 18.5 5 5m0-5-5 5";
const KNIFE: Layers = {
  tilt: "-45",
  steel: "M10 13h25q-6 8-25 7z",
  wood: "M-1 13h11v4.5H-1z",
  line: "M2 15h.1M7 15h.1",
};
const THIN_KNIFE: Layers = {
  tilt: "-45",
  steel: "M11 14.5h16l7 1.5-7 1.5H11z",
  brass: `M11 12v8H9v-3l-6 1v-4l6 1v-3z${ring(1, 16, 2.5)}`,
};
const SMALL_PISTOL: Layers = {
  steel: "M11 11h15v6H11L8 9z",
  cream: "M11 13l3 4q-3 2-2 7H6q-1-8 5-11z",
  line: "M15 14h11M15 17q1 4 4 0",
};

/** With a few other props, for the cards that name no weapon. */
export const WEAPONS = new Map<string, Layers>(
  Object.entries({
    Wrench: { tilt: "-45", steel: "M0 14h20q4-7 12-2l-6 1v6l6 1q-8 5-12-2H0q-2-2 0-4z", line: "M3 16h12" },
    "Frying pan": {
      tilt: "-45",
      wood: "M-2 14.5h14v3H-2z",
      dark: ring(21, 16, 9.5),
      cream: "M17 14q2-4 6-2t2 6q-3 4-6 2t-2-6z",
      brass: ring(21, 16, 1.8),
    },
    Shovel: {
      tilt: "135",
      wood: "M3 15h19v2H3zM-2 12l5 3v2l-5 3z",
      steel: "M21 11h7q5 1 7 5-2 4-7 5h-7z",
      line: "M21 16h7",
    },
    Cue: { cream: "M5 26 29 2l1 1L7 28z", wood: "M1 29l9-9 2 2-9 9z", red: ring(24, 24, 4.5) },
    Shotgun: { tilt: "-35", steel: "M11 11.5h23v4H11z", wood: RIFLE_STOCK, line: "M13 13.5h21M10 18q2 4 5-1" },
    "Derringer gun": SMALL_PISTOL,
    Revolver: {
      wood: "M6 14h6l-2 12H3z",
      steel: "M8 9h20V7l2 2v4H19v4H7l1-5-3-4zM11 9h7v6h-7z",
      line: `${TRIGGER}m-6-5h7`,
    },
    Blunderbuss: {
      tilt: "-35",
      wood: RIFLE_STOCK,
      brass: "M11 12.5h13q5 0 8-4v11q-3-4-8-4H11z",
      line: "M10 18q2 4 5-1",
    },
    "Kitchen knife": KNIFE,
    "Letter opener": {
      cream: "M14 20h16v10H14zl8 6 8-6",
      steel: "m10 18 11-13 6-3-3 6-12 12z",
      brass: "m7 16 7 7-1 1-3-2-5 7-3-3 7-6-3-3z",
    },
    Machete: { tilt: "-45", steel: "M8 14h15l11-3q0 10-11 9L8 18z", dark: "M-2 14H8v4H1l-1 2h-2z" },
    Saber: { tilt: "-45", steel: "M8 15q17 2 27-5-7 11-27 8z", brass: "M-1 15h8v-4h2v11q-9 3-10-4zm2 3q1 4 6 2.5V18z" },
    Antifreeze: { steel: "M6 11l4-4h16v22H6zM5 7l3-3 2 3-3 3zM15 10h8v2h-8z", line: "M16 15v11m-5-8 10 5m0-5-10 5" },
    "Rat poison": {
      brass: "M6 4h20v25H6z",
      dark: `M9 22q1-8 8-6l6 6z${ring(18, 15.5, 1.7)}`,
      line: "M6 8h20M9 22q0 5 9 3",
    },
    Pesticide: {
      wood: "M1 8h2v3h5v2H3v3H1z",
      brass: "M8 9h15l3 3-3 3H8z",
      green: "M15 15h9v11h-9z",
      line: "m28 9 2-2m-1 5h2m-3 3 2 2",
    },
    "Poisonous plant": {
      green: "M16 17Q5 18 4 8q10 0 12 9Q10 7 16 2q6 5 0 15 2-9 12-9-1 10-12 9z",
      wood: "M9 20h14l-2 10H11z",
      line: "M16 10v10",
    },
    "Leather strap": {
      tilt: "-30",
      wood: "M6 13h23l4 3-4 3H6z",
      brass: "M0 11h9v10H0zm2 2v6h5v-6z",
      line: "M4 16h7m8 0h.1m4 0h.1m4 0h.1",
    },
    Pillow: { cream: "M2 7q14 3 28 0-3 9 0 18-14-3-28 0 3-9 0-18z", line: "m7 11 3 2m15-2-3 2M7 21l3-2m15 2-3-2" },
    Rope: {
      cord: `${ring(15, 13, 10)}${ring(15, 14, 6)}M15 22q-2 7-9 7m10-7q4 7 12 5`,
      brass: "M12 18h6v7h-6zm2 0v7m2-7v7",
    },
    "Curtain cord": {
      cord: "M9 17Q7 3 16 3t7 11",
      red: `M7 20h4l2 9H5zm14-3h4l2 9h-8z${ring(9, 18, 2.2)}${ring(23, 15, 2.2)}`,
    },
    "Marble bust": {
      steel: "M13 23h6v4h4v3H9v-3h4z",
      cream: "M6 19l7-2v-3q-3-2-2-7t5-5q6 0 5 5l2 3h-2q1 4-2 4v3l7 2-3 5H9z",
    },
    Candelabra: {
      cord: "M6 16q0 6 10 6t10-6M16 14v14m-5 1h10",
      cream: "M4.5 9h3v7h-3zm10-2h3v7h-3zm10 2h3v7h-3z",
      red: "M6 3q3 4 0 4T6 3m10-2q3 4 0 4t0-4m10 2q3 4 0 4t0-4",
    },
    "Garden mallet": { tilt: "-45", brass: "M-1 14.5h22v3H-1z", wood: "M20 7h10v18H20zm0 3h10M20 22h10" },
    "Ceremonial mace": {
      tilt: "-45",
      steel: "m24 7 2 4 5-1-1 4 4 2-4 2 1 4-5-1-2 4-2-4-5 1 2-6-2-6 5 1z",
      brass: `M0 14.5h20v3H0z${ring(24, 16, 4.5)}${ring(0, 16, 2.2)}`,
    },
    "Rook rifle": { tilt: "-35", steel: "M11 12.5h22v-2l2 2v2H11z", wood: RIFLE_STOCK, line: "M10 18q2 4 5-1" },
    "Duelling pistol": { steel: "M10 10h21v3H10L7 6l3 1z", wood: PISTOL_GRIP, brass: "M2 23h9v3H2z", line: TRIGGER },
    "Purse pistol": SMALL_PISTOL,
    "Carving knife": KNIFE,
    "Paper knife": THIN_KNIFE,
    Rapier: { tilt: "-45", steel: "m9 15 28 1-28 1z", brass: "M-2 15h8v2h-8zM6 10q8 6 0 12z", line: "M-2 17q2 7 8 4" },
    "Straight razor": { steel: "M3 20 23 3l4 5-14 11-2-2z", dark: "M5 18q12 6 24 4 2 3-1 4-13 2-24-5z" },
    "Poisoned sherry": { cream: "M9 3h14q1 13-6 16v7l5 3H10l5-3v-7Q8 16 9 3z", red: "M9.5 9h13Q22 17 16 18T9.5 9z" },
    "Poisoned ink": { cream: "M14 17Q15 4 30 2q-3 11-16 15z", dark: "M10 16h8v4l5 2v8H5v-8l5-2z", line: "M14 17 25 6" },
    "Bath salts": {
      steel: "M9 9h14q4 2 4 7v13H5V16q0-5 4-7z",
      brass: "M8 4h16v5H8z",
      cream: "M10 16h12v10H10z",
      line: CROSS,
    },
    Weedkiller: { green: BOTTLE, wood: "M14 2h4v3h-4z", cream: "M11 16h10v10H11z", line: CROSS },
    "Table runner": {
      red: "M4 6h18q5 0 5 5v14h-9V13H4z",
      line: "M19 25v4m3.5-4v4m3.5-4v4M4 7H1m3 2.5H1M4 12H1m17 10h9M7 6v7",
    },
    "Garden hose": {
      cord: "M15 16q-3-4 2-5 6 1 5 7-2 6-9 5-8-2-7-10 2-9 12-8l6 1M6 13q-2 15 16 16",
      green: "m23 3 8 3-1 3-8-1z",
    },
    "Picture wire": { brass: "M4 14h24v15H4z", cream: "M8 18h16v7H8z", line: `M7 14l9-10 9 10${ring(16, 3.5, 1)}` },
    "Dressing-gown cord": {
      cord: "M16 11Q3 1 4 10t12 1q13-10 12-1t-12 1L10 23m6-12 6 12",
      red: "M9 22h3l1 8H6zm11 0h3l3 8h-7z",
    },
    Door: { wood: "M8 3h16v26H8z", brass: ring(21, 17, 1.4), line: "M4 29h24M11 6h7v8h-7zm0 12h7v8h-7z" },
    Clock: { brass: ring(16, 16, 13), cream: ring(16, 16, 10.5), line: "M16 7.5V16l-1-6M7 16h2m14 0h2m-9 7v2" },
    Parcel: { brass: "M4 10h24v18H4z", line: "M16 28V10Q8 1 9 8l7 2q8-9 7-2l-7 2M4 19h24" },
  }),
);

/** The weapon that stands for its type. */
export const WEAPON_TYPES = new Map([
  ["blunt", "Garden mallet"],
  ["firearms", "Revolver"],
  ["blades", "Carving knife"],
  ["bladed", "Carving knife"],
  ["poisons", "Weedkiller"],
  ["suffocating", "Rope"],
]);
