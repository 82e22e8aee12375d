import { type ComponentChildren, Fragment, type VNode } from "preact";
import type { ActiveMatch, News } from "../../play/active-match.ts";
import type { BerwickBoard, BerwickQuery, BerwickView, Event, EventData } from "../../shell/schema.ts";
import { joinWords } from "../../shell/words.ts";
import { crimeInWords, motiveName } from "../core/cast.ts";
import { Tick } from "../core/sheet-spot.tsx";
import { doorSpot, type Spot } from "../core/spots.ts";
import { firstName } from "./placements.ts";

/** An answer that the viewer was given, and where it is written on their sheet. */
interface Answer {
  words: ComponentChildren;
  spots: Spot[];
}

export function newsOf(active: ActiveMatch<BerwickView>, events: Event[]): News {
  const mineIn = (some: Event[]): ComponentChildren[] =>
    some.flatMap((event) => answerIn(active, event)?.words ?? headline(active, event) ?? []);
  const asked = events.findLastIndex(
    ({ seat, data }) => seat === active.match.mySeat && data.type === "BerwickAskedEvent",
  );
  return {
    mine: mineIn(events),
    latest: mineIn(events.slice(Math.max(0, asked))).length,
    others: events.flatMap((event) => (event.seat === active.match.mySeat ? [] : (doing(active, event) ?? []))),
  };
}

export function freshSpots(active: ActiveMatch<BerwickView>): Set<Spot> {
  return new Set(active.fresh.flatMap((event) => answerIn(active, event)?.spots ?? []));
}

function answerIn({ match, view }: ActiveMatch<BerwickView>, { seat, data }: Event): Answer | undefined {
  return seat === match.mySeat && seat !== null ? answer(view.board, data) : undefined;
}

function answer(board: BerwickBoard, data: EventData): Answer | undefined {
  const who = (initial: string): string => firstName(board, initial);
  const whose = (motive: number): string =>
    `${who(board.motives.find(({ id }) => id === motive)?.suspect ?? "")}'s “${motiveName(board, motive)}”`;

  switch (data.type) {
    case "BerwickTestimoniesEvent":
      return {
        words: boxes(
          `${joinWords(data.suspects.map(who))} testify`,
          data.testimonies.map(({ motive, given }) => [whose(motive), given]),
        ),
        spots: data.testimonies.map(({ motive, witness }): Spot => `testimony:${motive}:${witness}`),
      };
    case "BerwickEvidenceEvent":
      return {
        words: boxes(
          `Evidence in the ${data.room}`,
          data.evidence.map(({ motive, found }) => [whose(motive), found]),
        ),
        spots: data.evidence.map(({ motive }): Spot => `evidence:${motive}`),
      };
    case "BerwickFavouritesEvent":
      return {
        words: line(
          "Favourite types",
          data.favourites.map(({ suspect, type }) => `${who(suspect)}, ${type}`).join("; "),
        ),
        spots: data.favourites.map(({ suspect }): Spot => `suspect:${suspect}`),
      };
    case "BerwickAlibisEvent":
      return {
        words: line("Alibis", joinWords(data.alibis.map(({ suspect, room }) => `${who(suspect)} in the ${room}`))),
        spots: data.alibis.flatMap(({ suspect, room }): Spot[] => [`suspect:${suspect}`, `room:${room}`]),
      };
    case "BerwickHelpEvent": {
      const passed = data.passed.map((suspect) => `. ${who(suspect)} went through it`).join("");
      const cleared = joinWords(data.cleared.map(who)) || "nobody new";
      return { words: line(`Kept out of the ${data.room}`, cleared + passed), spots: [`room:${data.room}`] };
    }
    case "BerwickConnectionsUnusedEvent": {
      const doors = board.connections.filter(({ id }) => data.connections.includes(id)).map(({ rooms }) => rooms);
      return {
        words: line("Doors that the killer did not use", joinWords(doors.map((rooms) => rooms.join("–")))),
        spots: doors.map(doorSpot),
      };
    }
    case "BerwickSignAbsentEvent": {
      const weapons = board.weapons
        .filter(({ signs }) => signs.includes(data.sign))
        .map(({ name }) => name.toLowerCase());
      return {
        words: line("Not on the body", `${data.sign}, which rules out the ${joinWords(weapons)}`),
        spots: [`sign:${data.sign}`],
      };
    }
    default:
      return undefined;
  }
}

function line(heading: string, words: ComponentChildren): VNode {
  return (
    <>
      <b>{heading}:</b> {words}
    </>
  );
}

function boxes(heading: string, marks: [label: string, known: boolean][]): VNode {
  const each = marks.map(([label, known], index) => (
    <Fragment key={label}>
      {index > 0 && " "}
      <span class="answer">
        <Tick known={known} /> {label}
      </span>
    </Fragment>
  ));
  return line(heading, marks.length > 0 ? each : "nothing to tell");
}

/** What matters to the viewer as much as an answer does. */
function headline(
  { match, events, view: { board }, name }: ActiveMatch<BerwickView>,
  event: Event,
): string | undefined {
  const { seat, data, text } = event;
  const isMine = seat === match.mySeat;
  const who = isMine ? "You" : name(seat ?? 0);
  switch (data.type) {
    case "BerwickMurderPlannedEvent":
      return `Your secret murder: ${crimeInWords(board, { ...data.murder, suspect: data.murder.killer })}.`;
    case "BerwickRerolledEvent":
    case "BerwickDiscardedEvent":
      return isMine ? `Your dice now show ${joinWords(data.dice).toLowerCase()}.` : undefined;
    case "BerwickAskedEvent":
      return isMine && data.queries.length === 0 ? "You asked nothing." : undefined;
    case "BerwickSealedEvent":
      return isMine && event.id === events.at(-1)?.id ? "Your choice is sealed until both have chosen." : undefined;
    case "BerwickAccusedEvent":
      return `${who} accused ${crimeInWords(board, data.hypothesis)}: ${data.right ? "right" : "wrong"}.`;
    case "BerwickPathGuessedEvent":
      return `${who} named the path ${data.path.join(" → ")}: ${data.right ? "right" : "wrong"}.`;
    case "BerwickBeganEvent":
      return events.at(-1)?.id === event.id ? "Play began. Each player first plans a murder." : undefined;
    case "BerwickRankedEvent":
    case "BerwickRoundsSpentEvent":
    case "BerwickTiedEvent":
    case "BerwickEndedEvent":
      return text;
    default:
      return undefined;
  }
}

function doing(
  { events, view: { board }, name }: ActiveMatch<BerwickView>,
  { id, seat, data }: Event,
): string | undefined {
  const who = name(seat ?? 0);
  switch (data.type) {
    case "BerwickMurderReadyEvent":
      return `${who} has planned ${data.victim}'s murder.`;
    case "BerwickAskedEvent":
      return `${who} ${joinWords(data.queries.map((query) => queryInWords(board, query))) || "asked nothing"}.`;
    case "BerwickContinuedEvent":
      return `${who} made no accusation.`;
    case "BerwickSealedEvent":
      return id === events.at(-1)?.id ? `${who} has chosen, in secret, whether to accuse.` : undefined;
    case "BerwickRerolledEvent":
    case "BerwickDiscardedEvent":
      return id === events.at(-1)?.id ? `${who}'s dice now show ${joinWords(data.dice).toLowerCase()}.` : undefined;
    default:
      return undefined;
  }
}

function queryInWords(board: BerwickBoard, { kind, suspects, room }: BerwickQuery): string {
  const pair = joinWords(suspects?.map((initial) => firstName(board, initial)) ?? []);
  return {
    TESTIMONIES: `took testimonies from ${pair}`,
    EVIDENCE: `searched the ${room}`,
    INTERROGATION: `interrogated ${pair}`,
    HELP: `asked the help about the ${room}`,
    CONNECTIONS: "drew door cards",
    FORENSICS: "drew a forensic card",
  }[kind];
}
