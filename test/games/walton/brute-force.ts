import file from "../../../functions/games/walton/board/board.json" with { type: "json" };

// A second opinion on the solver. It imports none of the game's code: it tries every night, one at a time, and asks
// of each card whether it could have been dealt.

const SUSPECTS = file.suspects.map(({ initial }) => initial);
const STARTS = file.rooms.filter(({ kind }) => kind === "START").map(({ name }) => name);

const SEATINGS = SUSPECTS.reduce(
  (seatings, suspect) => seatings.flatMap((seating) => STARTS.map((room) => ({ ...seating, [suspect]: room }))),
  [{}],
);

const WALKS = [];
for (const unfinished = STARTS.map((room) => [room]); unfinished.length > 0; ) {
  const walk = unfinished.pop();
  for (const [one, other] of file.routes) {
    const next = walk.at(-1) === one ? other : walk.at(-1) === other ? one : null;
    if (next === "Study") WALKS.push([...walk, next]);
    else if (next && !walk.includes(next)) unfinished.push([...walk, next]);
  }
}

function alibiFits(card, killer, accomplice, seating, cards) {
  const trulyIn = (room) => file.suspects.filter(({ initial }) => initial !== killer && seating[initial] === room);
  if (card.kind === "WHEREABOUTS") return seating[card.suspect] === card.room;
  if (card.kind === "HEAD_COUNT") return trulyIn(card.room).reduce((n, { guests }) => n + guests, 0) === card.guests;

  const present = trulyIn(seating[card.suspect]).map(({ initial }) => initial);
  if (card.kind === "COMPANY") {
    return present.includes(card.companion) || (card.suspect === accomplice && card.companion === killer);
  }
  if (cards.some(({ kind, suspect }) => kind === "COMPANY" && suspect === card.suspect)) return false;
  if (card.suspect === killer) return !accomplice;
  return card.suspect !== accomplice && present.length === 1;
}

function motivesFit(card, motive, second, cards) {
  const reasons = second ? [motive, second] : [motive];
  switch (card.kind) {
    case "MOTIVE_DISMISSED":
      return reasons.every(({ number }) => number !== card.motive);
    case "MOTIVE_TYPE_DISMISSED":
      return reasons.every(({ type }) => type !== card.type);
    case "TESTIMONY": {
      const exposed = file.motives.find(({ number }) => number === card.motive).suspect;
      if (card.witness === second?.suspect && exposed === motive.suspect) return false;
      return !(card.witness === motive.suspect && exposed === second?.suspect);
    }
    case "NOT_CONSPIRING":
      if (cards.some(({ kind, suspect }) => kind === "CONSPIRING" && suspect === card.suspect)) return false;
      return card.suspect !== second?.suspect;
    default:
      return true;
  }
}

function methodFits(card, killer, weapon, walk) {
  switch (card.kind) {
    case "SIGN_ABSENT":
      return !weapon.signs.includes(card.sign);
    case "WEAPON_DISMISSED":
      return weapon.number !== card.weapon;
    case "WEAPON_TYPE_DISMISSED":
      return weapon.type !== card.type;
    case "ROUTE_CLOSED":
      return walk.slice(1).every((room, step) => !(card.route.includes(room) && card.route.includes(walk[step])));
    case "SIGHTING":
      if (card.suspects.includes(killer) && !walk.includes(card.room)) return false;
      return !(weapon.room === card.room && !card.suspects.includes(killer));
    default:
      return true;
  }
}

export function bruteForce(cards, premises) {
  return crimes(cards, premises).map(({ walks: _, ...solution }) => solution);
}

/** Each solution, with the walks that the killer could have taken. */
export function crimes(cards, { accomplices }) {
  const alibis = cards.filter(({ kind }) => ["WHEREABOUTS", "HEAD_COUNT", "COMPANY", "ALONE"].includes(kind));
  const solutions = [];
  for (const killer of SUSPECTS) {
    for (const accomplice of accomplices ? [null, ...SUSPECTS.filter((other) => other !== killer)] : [null]) {
      const reasons = file.motives
        .filter((motive) => motive.suspect === killer && !motive.witnesses.includes(accomplice))
        .flatMap((motive) =>
          accomplice
            ? file.motives.filter(({ suspect }) => suspect === accomplice).map((m) => [motive, m])
            : [[motive]],
        )
        .filter(([motive, second]) => cards.every((card) => motivesFit(card, motive, second, cards)));
      if (reasons.length === 0) continue;

      const starts = new Set();
      for (const seating of SEATINGS) {
        if (accomplice && seating[accomplice] !== seating[killer]) continue;
        if (alibis.every((card) => alibiFits(card, killer, accomplice, seating, cards))) starts.add(seating[killer]);
      }
      for (const weapon of file.weapons) {
        const walks = WALKS.filter((walk) => starts.has(walk[0]) && walk.includes(weapon.room)).filter((walk) =>
          cards.every((card) => methodFits(card, killer, weapon, walk)),
        );
        if (walks.length === 0) continue;
        for (const [motive, second] of reasons) {
          const accompliceMotive = second?.number ?? null;
          solutions.push({ killer, motive: motive.number, weapon: weapon.number, accomplice, accompliceMotive, walks });
        }
      }
    }
  }
  return solutions;
}
