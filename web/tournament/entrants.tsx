import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { api } from "../shell/api.ts";
import type { Entrant, EntrantStatus } from "../shell/schema.ts";
import { humanise } from "../shell/words.ts";
import { Dialog, DialogForm } from "../ui/dialog.tsx";
import { Count, Input, type Option, Select } from "../ui/fields.tsx";
import { Badge, Part } from "../ui/layout.tsx";
import { Lines, Paged } from "../ui/lists.tsx";
import { PlayerLink } from "../ui/player-link.tsx";
import { isUnderWay, type TournamentProps } from "./common.tsx";
import { FORMATS } from "./formats.ts";
import { Roster } from "./roster.tsx";
import { Ruling } from "./ruling.tsx";

interface EntrantProps {
  file: TournamentProps;
  entrant: Entrant;
}

const STILL_IN: EntrantStatus[] = ["INVITED", "ENTERED", "WAITING"];

export function isStillIn({ status }: Entrant): boolean {
  return STILL_IN.includes(status);
}

export function asOption({ id, name, email }: Entrant): Option<string> {
  return { value: id, label: email ? `${name} (${email})` : name };
}

export function Entrants(file: TournamentProps): VNode {
  const { tournament, edition } = file;
  const { id, organising, status, format } = tournament;
  const fixedDraw = status === "RUNNING" && (format === "ROUND_ROBIN" || FORMATS[format].hasBracket);
  return (
    <>
      {organising && isUnderWay(tournament) && !fixedDraw && <Roster {...file} />}
      <Part title="The list">
        <Paged
          page={(after) => api("tournamentEntrants", { id, after })}
          edition={edition}
          empty="Nobody has entered yet."
          live={isUnderWay(tournament)}
        >
          {(entrants) => (
            <Lines
              of={entrants}
              line={(entrant) => ({
                key: entrant.id,
                title: <PlayerLink id={entrant.player} name={entrant.name} />,
                notes: [entrant.email, notesOn(entrant)],
                end: (
                  <>
                    <Badge tone={entrant.status === "ENTERED" ? "green" : "plain"}>{humanise(entrant.status)}</Badge>
                    {organising && status !== "CANCELLED" && (
                      <Dialog label="Manage" title={entrant.name}>
                        <Manage
                          file={file}
                          entrant={entrant}
                          others={entrants.filter((each) => each !== entrant && isStillIn(each))}
                        />
                      </Dialog>
                    )}
                  </>
                ),
              })}
            />
          )}
        </Paged>
      </Part>
    </>
  );
}

function notesOn({ seed, team, checkedIn, knowsCase }: Entrant): string {
  return [seed && `Seed ${seed}`, team && `Team ${team}`, checkedIn && "Checked in", knowsCase && "Knows the case"]
    .filter(Boolean)
    .join(" · ");
}

function Manage({ file, entrant, others }: EntrantProps & { others: Entrant[] }): VNode {
  const { tournament, changed } = file;
  const { id, status, format } = tournament;
  const whom = { id, entrant: entrant.id };
  const [stillIn, gone] = isUnderWay(tournament) ? [isStillIn(entrant), !isStillIn(entrant)] : [false, false];
  const pairs = stillIn && format !== "SHARED_CASE" && !FORMATS[format].hasBracket;
  const acts: Record<string, VNode | false> = {
    Seed: stillIn && status === "REGISTRATION" && <Seeding file={file} entrant={entrant} />,
    "Invite again": gone && (
      <DialogForm submit="Invite them" action={() => api("reinviteEntrant", whom).then(changed)} />
    ),
    "Keep apart from another": pairs && (
      <Pair
        others={others}
        submit="Keep them apart"
        act={(other) => api("forbidPair", { ...whom, other }).then(changed)}
      />
    ),
    "Let meet another again": pairs && (
      <Pair
        others={others}
        submit="Let them meet"
        act={(other) => api("allowPair", { ...whom, other }).then(changed)}
      />
    ),
    Withdraw: stillIn && (
      <Ruling file={file} submit="Withdraw them" act={(reason) => api("withdrawEntrant", { ...whom, reason })}>
        <p>They forfeit any match in play. Their results stand.</p>
      </Ruling>
    ),
    Disqualify: (
      <Ruling file={file} submit="Disqualify them" act={(reason) => api("disqualifyEntrant", { ...whom, reason })}>
        <p>They are withdrawn, placed last and cannot enter again.</p>
      </Ruling>
    ),
  };
  const options = Object.keys(acts)
    .filter((label) => acts[label])
    .map((label) => ({ value: label, label }));
  const [chosen = "", choose] = useState(options[0]?.value);
  return (
    <>
      <Select label="What to do" options={options} value={chosen} set={choose} />
      <div key={chosen}>{acts[chosen]}</div>
    </>
  );
}

function Seeding({ file: { tournament, changed }, entrant }: EntrantProps): VNode {
  const [seed, setSeed] = useState(entrant.seed ?? undefined);
  const [team, setTeam] = useState(entrant.team ?? "");
  const inTeams = tournament.format === "SHARED_CASE";
  const revision = { id: tournament.id, entrant: entrant.id, seed: seed ?? 0, team: inTeams ? team : undefined };
  return (
    <DialogForm submit="Save" action={() => api("updateEntrant", revision).then(changed)}>
      <Count label="Seed" hint="The unseeded follow the seeded, in order of listing." value={seed} set={setSeed} />
      {inTeams && <Input label="Team" value={team} set={setTeam} />}
    </DialogForm>
  );
}

function Pair({
  others,
  submit,
  act,
}: {
  others: Entrant[];
  submit: string;
  act(other: string | undefined): Promise<void>;
}): VNode {
  const [other, setOther] = useState<string>();
  return (
    <DialogForm submit={submit} lacking={!other && "Choose the other."} action={() => act(other)}>
      <Select
        label="The other"
        hint="It holds for rounds that are not yet paired."
        blank="Choose…"
        options={others.map(asOption)}
        value={other}
        set={setOther}
      />
    </DialogForm>
  );
}
