import { distinct, without } from "../../../lib/lists.ts";
import { joinWords, pluralise } from "../../../lib/words.ts";
import type { Section, Voice } from "../../core/game.ts";
import { motiveOf, roomNames, scene, suspectOf, weaponOf } from "../board/board.ts";
import { premisesOf } from "../cases/levels.ts";
import { handIn, type PublicDetective, type View } from "../rules/view.ts";
import { describeOrdersInEffect, describeSolution } from "./narration.ts";

export function brief(view: View, voice: Voice): Section[] {
  const { board, solution } = view;
  const sections: Section[] = [
    { title: "The solution", lines: solution ? [`It was ${describeSolution(board, solution)}.`] : [] },
    hand(view),
    screen(view, voice),
    ...(view.variant === "SOLO" ? [] : [table(view, voice)]),
    alibis(view),
    motives(view),
    weapons(view),
    mansion(view),
    otherCards(view),
    reminders(view),
  ];
  return sections.filter((section) => ("lines" in section ? section.lines.length > 0 : section.table.length > 1));
}

function hand(view: View): Section {
  return {
    title: "Your hand",
    lines: handIn(view).map(
      ({ number, value, references, text, proves }) =>
        `Card ${number} (worth ${value}; ${references.join(", ")}): ${text} [${proves}]`,
    ),
  };
}

function otherCards({ cards, screen }: View): Section {
  const others = cards.filter(({ number }) => !screen?.hand.includes(number));
  return {
    title: "Other cards that you have read",
    lines: others.map(({ number, text }) => `Card ${number}: ${text}`),
  };
}

function screen(view: View, voice: Voice): Section {
  const { board, screen, rules, variant, phase } = view;
  const title = "Behind your screen";
  if (!screen || phase === "OVER") return { title, lines: [] };
  const { offered, sealed, failures } = screen;
  const standing = describeOrdersInEffect(view, voice) || "none in effect, so every matching card is offered";
  const choice = sealed?.accusation ? `accuse ${describeSolution(board, sealed.accusation)}` : "make no accusation";
  return {
    title,
    lines: [
      ...(rules.offers === "STANDING" && variant !== "SOLO" ? [`Standing orders: ${standing}.`] : []),
      ...(offered ? [`On offer: ${joinWords(offered) || "nothing"}.`] : []),
      ...(sealed ? [`Sealed: ${choice}.`] : []),
      ...failures.map((failure) => `Wrongly accused: ${describeSolution(board, failure)}.`),
    ],
  };
}

function table(view: View, voice: Voice): Section {
  const { round, rules, deckSize, discardSize, detectives } = view;
  const when = round > 0 ? `round ${round} of ${rules.maxRounds}` : "before round 1";
  return {
    title: `The table, ${when} (${deckSize} in the deck, ${discardSize} discarded)`,
    table: [
      ["Detective", "Cards", "Notes"],
      ...detectives.map((each) => [voice.Who(each.seat), `${each.handSize}`, notesOn(each, view)]),
    ],
  };
}

function notesOn({ seat, standing, sitsOut, adjourns }: PublicDetective, { starter, inquiry }: View): string {
  if (standing !== "PLAYING") return standing.toLowerCase();
  const offer = inquiry?.offers.find((made) => made.seat === seat);
  const notes = [
    seat === starter && "starter",
    seat === inquiry?.asker && "asking",
    offer && (offer.cards > 0 ? `offers ${pluralise(offer.cards, "card")} worth ${offer.total}` : "offers nothing"),
    sitsOut !== null && `may not accuse in round ${sitsOut}`,
    adjourns && "would adjourn",
  ];
  return notes.filter(Boolean).join(", ");
}

function alibis({ board, sheet, rules }: View): Section {
  const { accomplices } = premisesOf(rules.level);
  return {
    title: "Alibis",
    table: [
      ["Suspect", "Claims room", "Claims company", ...(accomplices ? ["Conspiring"] : [])],
      ...sheet.alibis.map(({ suspect, room, company, alone, conspiring }) => [
        `${suspect} ${suspectOf(board, suspect).name}`,
        room ?? "?",
        alone ? "alone" : company.join(", ") || "?",
        ...(accomplices ? [conspiring === null ? "?" : conspiring ? "caught" : "cleared"] : []),
      ]),
    ],
  };
}

function motives({ board, sheet }: View): Section {
  return {
    title: "Motives not dismissed (* has testified)",
    table: [
      ["Motive", "Of", "Type", "Witnesses", "Evidence"],
      ...sheet.motives
        .filter(({ dismissed }) => !dismissed)
        .map(({ motive, witnesses: heard, evidence }) => {
          const { name, suspect, type, witnesses, evidenceRoom } = motiveOf(board, motive);
          const marked = witnesses.map((witness) => (heard.includes(witness) ? `${witness}*` : witness));
          return [`${motive} ${name}`, suspect, type, marked.join(" "), evidence ? "found" : `${evidenceRoom}?`];
        }),
    ],
  };
}

function weapons({ board, sheet }: View): Section {
  const left = sheet.weapons.filter(({ dismissed }) => !dismissed).map(({ weapon }) => weaponOf(board, weapon));
  return {
    title: "Weapons not dismissed",
    table: [
      ["Weapon", "Type", "Room", "Signs"],
      ...left.map(({ number, name, type, room, signs }) => [`${number} ${name}`, type, room, signs.join(", ")]),
    ],
  };
}

function mansion({ board, sheet }: View): Section {
  const open = board.routes.filter((route) => !sheet.closedRoutes.some((closed) => closed.join() === route.join()));
  return {
    title: "The mansion (closed routes are left out)",
    table: [
      ["Room", "Guests", "Leads to", "Seen there"],
      ...without(roomNames(board), [scene(board)]).map((room) => {
        const heads = sheet.headCounts.find((each) => each.room === room);
        const neighbours = without(open.filter((route) => route.includes(room)).flat(), [room]);
        const seen = sheet.sightings.filter((each) => each.room === room).map(({ suspects }) => suspects.join("/"));
        return [room, heads ? `${heads.guests ?? "?"}` : "", neighbours.join(", "), seen.join(", ")];
      }),
    ],
  };
}

function reminders({ board, sheet, rules, phase }: View): Section {
  const title = "Reading the clues";
  if (phase === "OVER") return { title, lines: [] };
  const testified = sheet.motives.flatMap(({ motive, witnesses }) =>
    witnesses.map((witness) => [motiveOf(board, motive).suspect, witness].toSorted().join("/")),
  );
  const atOdds =
    testified.length > 0 ? ` Testimony rules out the partnership of ${joinWords(distinct(testified))}.` : "";
  return {
    title,
    lines: [
      "The killer left the room that they claim, fetched the weapon and went to the Study, entering no room twice. Head counts leave the killer out and count the sisters as two.",
      "A killer who is one of a pair seen in a room crossed it on the way. A killer who is not took no weapon from it.",
      "The killer's motive always has two testimonies and evidence somewhere in the deck, but so may others.",
      premisesOf(rules.level).accomplices
        ? `Only the killer and an accomplice can lie about company. They claim the same room, neither claims to have been alone, and neither testifies against the other, so no witness of the killer's motive is the accomplice. An accomplice is always caught conspiring, but so are others.${atOdds}`
        : "There is no accomplice, and only the killer can lie about company.",
    ],
  };
}
