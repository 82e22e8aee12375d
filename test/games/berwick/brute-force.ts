// Looks for a whole murder that fits what a seat was told. It reads events, not the view, and shares no code with the
// notebook.

/** What one seat was told of its own case, each event with its round. */
export function eventsSeenBy(table, seat) {
  let round = 0;
  return table.events(seat).flatMap((event) => {
    if (event.kind === "ROLLED") round = event.round;
    return event.seat === seat ? [{ ...event, round }] : [];
  });
}

/** Every `{ motive, weapon, path }` that some legal murder has, given these events. */
export function bruteForce(board, seen) {
  const all = (kind, part = (event) => [event]) => seen.filter((event) => event.kind === kind).flatMap(part);
  const boxes = new Map([
    ...all("TESTIMONIES", (event) => event.testimonies).map((box) => [`${box.motive}${box.witness}`, box.given]),
    ...all("EVIDENCE", (event) => event.evidence).map((box) => [`${box.motive}`, box.found]),
  ]);
  const favourites = all("FAVOURITES", (event) => event.favourites);
  const unused = all("CONNECTIONS_UNUSED", (event) => event.connections);
  const absent = all("SIGN_ABSENT", (event) => [event.sign]);
  const [helps, accusations] = [all("HELP"), all("ACCUSED")];
  const starts = possibleAlibis(
    board,
    all("ALIBIS", (event) => event.alibis),
  );

  return board.motives
    .filter((motive) => canBeMarked(board, boxes, motive))
    .flatMap((motive) => {
      const killer = motive.suspect;
      const paths = board.paths.filter(
        ({ rooms, connections }) =>
          starts.has(`${killer} ${rooms[0]}`) &&
          connections.every((id) => !unused.includes(id)) &&
          helps.every(({ room, cleared, passed }) => {
            const crossed = (suspect) => suspect === killer && rooms.includes(room);
            return passed.every(crossed) && !cleared.some(crossed);
          }),
      );
      const weapons = board.weapons.filter(
        ({ id, type, signs }) =>
          signs.every((sign) => !absent.includes(sign)) &&
          favourites.every((said) => said.suspect !== killer || said.type === type) &&
          accusations.every(
            ({ hypothesis, right }) => right === (hypothesis.motive === motive.id && hypothesis.weapon === id),
          ),
      );
      return paths.flatMap((path) =>
        weapons.filter(({ room }) => path.rooms.includes(room)).map((weapon) => ({ motive, weapon, path })),
      );
    });
}

/** The crimes in the notebook's terms. */
export function summary(crimes) {
  return {
    solutions: new Set(crimes.map(({ motive, weapon }) => motive.id * 100 + weapon.id)).size,
    possible: [
      ["SUSPECT", ({ motive }) => motive.suspect],
      ["MOTIVE", ({ motive }) => motive.id],
      ["WEAPON", ({ weapon }) => weapon.id],
      ["ROUTE", ({ path }) => path.id],
    ]
      .flatMap(([kind, idOf]) => [...new Set(crimes.map(idOf))].map((id) => `${kind} ${id}`))
      .toSorted(),
  };
}

function possibleAlibis(board, said) {
  const rooms = board.rooms.filter(({ kind }) => kind === "START").map(({ name }) => name);
  const suspects = board.suspects.map(({ initial }) => initial);
  const seats = (fixed, taken) => {
    const suspect = suspects[taken.length];
    if (!suspect) return true;
    return rooms.some(
      (room) =>
        fixed.every((alibi) => alibi.suspect !== suspect || alibi.room === room) &&
        taken.filter((other) => other === room).length < 3 &&
        seats(fixed, [...taken, room]),
    );
  };
  const everyAlibi = suspects.flatMap((suspect) => rooms.map((room) => ({ suspect, room })));
  const contradicts = ({ suspect, room }) => said.some((alibi) => alibi.suspect === suspect && alibi.room !== room);
  return new Set(
    everyAlibi
      .filter((alibi) => !contradicts(alibi) && seats([...said, alibi], []))
      .map(({ suspect, room }) => `${suspect} ${room}`),
  );
}

/** Tries every way to mark 7 testimonies and 4 pieces of evidence. */
function canBeMarked(board, known, truth) {
  const boxesOf = ({ id, witnesses }) => [`${id}`, ...witnesses.map((witness) => `${id}${witness}`)];
  if (boxesOf(truth).some((box) => known.get(box) === false)) return false;

  const motives = board.motives.map((motive) => ({ suspect: motive.suspect, boxes: boxesOf(motive) }));
  const marked = new Set([...boxesOf(truth), ...[...known.keys()].filter((box) => known.get(box))]);
  const [evidence, testimonies] = [
    motives.map(({ boxes }) => boxes[0]),
    motives.flatMap(({ boxes }) => boxes.slice(1)),
  ];
  const free = (boxes) => boxes.filter((box) => !marked.has(box) && !known.has(box));
  const lacking = (boxes, wanted) => wanted - boxes.filter((box) => marked.has(box)).length;

  function lawful() {
    const full = motives.filter(({ boxes }) => boxes.every((box) => marked.has(box))).map(({ suspect }) => suspect);
    return new Set(full).size === full.length;
  }
  function mark(boxes, amount, then) {
    if (!lawful()) return false;
    if (amount === 0) return then();
    return boxes.some((box, index) => {
      marked.add(box);
      const done = mark(boxes.slice(index + 1), amount - 1, then);
      marked.delete(box);
      return done;
    });
  }

  const [pieces, lies] = [lacking(evidence, 4), lacking(testimonies, 7)];
  return pieces >= 0 && lies >= 0 && mark(free(evidence), pieces, () => mark(free(testimonies), lies, () => true));
}
