import type { VNode } from "preact";
import type { BerwickFace, BerwickQueryInput, BerwickTopic, BerwickView } from "../../shell/schema.ts";
import { pluralise } from "../../shell/words.ts";
import { type Bound, Check, fieldsOf, type Option, optionsOf, Picks, Select } from "../../ui/fields.tsx";
import { suspectOptions } from "../core/cast.tsx";

/** Where a die has been put so far. Its face says which parts count. */
export interface Placement {
  suspects?: string[];
  room?: string;
  topic?: BerwickTopic;
  idle?: boolean;
}

interface QueryFieldsProps extends Bound<Placement> {
  view: BerwickView;
  face: BerwickFace;
}

/** The `room` value that means drawing connection cards instead. No real room has a blank name. */
const CONNECTIONS = " ";

const TOPICS = optionsOf<BerwickTopic>({ WEAPON: "Their favourite types of weapon", ALIBI: "Their alibis" });

/** The query of a die that has been placed. */
export function queryOf(
  face: BerwickFace,
  { suspects = [], room, topic, idle }: Placement,
): BerwickQueryInput | undefined {
  const pair = suspects.length === 2 ? suspects : undefined;
  switch (face) {
    case "TESTIMONIES":
      return pair && { testimonies: { suspects } };
    case "INTERROGATION":
      return pair && { interrogation: { suspects, topic } };
    case "EVIDENCE":
      return room ? { evidence: { room } } : undefined;
    case "HELP":
      if (room === CONNECTIONS) return { connections: true };
      return room ? { help: { room, suspects: pair } } : undefined;
    case "FORENSICS":
      return idle ? undefined : { forensics: true };
  }
}

export function QueryFields({ view, face, value, set }: QueryFieldsProps): VNode {
  const field = fieldsOf(value, set);
  const pair = (label: string): VNode => (
    <Picks label={label} max={2} options={suspectOptions(view.board)} {...field("suspects")} />
  );
  const place = (label: string, options: Option<string>[]): VNode => (
    <Select label={label} blank="Choose…" options={options} {...field("room")} />
  );

  switch (face) {
    case "TESTIMONIES":
      return pair("Hear two suspects against each other");
    case "INTERROGATION":
      return (
        <>
          {pair("Question two suspects")}
          <Select label="About" blank="Decide after the other answers" options={TOPICS} {...field("topic")} />
        </>
      );
    case "EVIDENCE":
      return place("Search a room", searchOptions(view));
    case "HELP":
      return (
        <>
          {place("Ask the help", helpOptions(view))}
          {view.twoCardHelp && value.room?.trim() && pair("About two suspects only, if you like")}
        </>
      );
    case "FORENSICS":
      return (
        <Check
          label="Draw a forensic card"
          hint={`It names a sign that is not on the body. ${view.investigator?.forensicCardsLeft} left.`}
          value={!value.idle}
          set={(draws) => set({ idle: !draws })}
        />
      );
  }
}

function searchOptions({ board, investigator }: BerwickView): Option<string>[] {
  const unknown = board.motives.filter(
    ({ id }) => !investigator?.findings.evidence.some(({ motive }) => motive === id),
  );
  return board.rooms.map(({ name }) => {
    const boxes = unknown.filter(({ evidenceRoom }) => evidenceRoom === name).length;
    return {
      value: name,
      label: `${name} (${boxes === 0 ? "nothing to learn" : pluralise(boxes, "open box", "open boxes")})`,
    };
  });
}

function helpOptions({ board, investigator }: BerwickView): Option<string>[] {
  const rooms = board.rooms
    .filter(({ kind }) => kind === "WALK_IN")
    .map(({ name }) => {
      const asked = investigator?.findings.help.filter(({ room }) => room === name).length;
      return {
        value: name,
        label: `Who kept out of the ${name}${asked ? ` (asked ${pluralise(asked, "time")})` : ""}`,
      };
    });
  return [...rooms, { value: CONNECTIONS, label: `Doors not used (${investigator?.connectionCardsLeft} cards left)` }];
}
