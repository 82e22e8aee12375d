import type { VNode } from "preact";
import { DEFAULT_GAME, GAMES } from "../games/index.ts";
import { ClockFields } from "../setup/clock-fields.tsx";
import { GameOptions, HouseRuleFields } from "../setup/game-options.tsx";
import { GamePick } from "../setup/game-pick.tsx";
import { LocalTime, OWN_ZONE, TimeZoneSelect } from "../setup/time-fields.tsx";
import { api } from "../shell/api.ts";
import { navigate } from "../shell/router.ts";
import type {
  ClockInput,
  Game,
  MatchOptionsInput,
  RegistrationInput,
  TournamentFormat,
  TournamentScheduleInput,
} from "../shell/schema.ts";
import { useDraft } from "../shell/session.ts";
import { FORMATS } from "../tournament/formats.ts";
import { RegistrationFields, ScheduleFields } from "../tournament/plan-fields.tsx";
import { RuleFields, type Rules } from "../tournament/rule-fields.tsx";
import { fieldsOf, Input, Select, TextArea } from "../ui/fields.tsx";
import { Form } from "../ui/form.tsx";
import { Disclosure, Page, Panel } from "../ui/layout.tsx";

interface TournamentDraft {
  name: string;
  description: string;
  game: Game;
  format: TournamentFormat;
  rules: Rules;
  startsAt?: string;
  timeZone: string;
  schedule: TournamentScheduleInput;
  registration: RegistrationInput;
  clock?: ClockInput;
  options: MatchOptionsInput;
  /** What was entered for other games and formats, so that looking at another loses nothing. */
  optionsAside?: Partial<Record<Game, MatchOptionsInput>>;
  rulesAside?: Partial<Record<`${Game} ${TournamentFormat}`, Rules>>;
}

const INITIAL: TournamentDraft = {
  name: "",
  description: "",
  game: DEFAULT_GAME,
  format: GAMES[DEFAULT_GAME].formats[0],
  rules: {},
  timeZone: OWN_ZONE,
  schedule: {},
  registration: {},
  options: {},
};

export function NewTournament(): VNode {
  const [draft, setDraft, sent] = useDraft("new-tournament", INITIAL);
  const { game, format, schedule, registration } = draft;
  const change = (part: Partial<TournamentDraft>): void => setDraft({ ...draft, ...part });
  const field = fieldsOf(draft, setDraft);
  const inFormat = (chosen: TournamentFormat, ofGame = game): Partial<TournamentDraft> => ({
    format: chosen,
    rules: draft.rulesAside?.[`${ofGame} ${chosen}`] ?? {},
    rulesAside: { ...draft.rulesAside, [`${game} ${format}`]: draft.rules },
    schedule: chosen === "HAND_PICKED" ? { roundLasts: schedule.roundLasts } : { ...schedule, roundsAtOnce: undefined },
  });

  function chooseGame(chosen: Game): void {
    const optionsAside = { ...draft.optionsAside, [game]: draft.options };
    change({
      game: chosen,
      options: optionsAside[chosen] ?? {},
      optionsAside,
      ...inFormat(GAMES[chosen].formats[0], chosen),
    });
  }

  async function create(): Promise<void> {
    const {
      timeZone,
      optionsAside,
      rulesAside,
      rules: { rounds, ...rules },
      ...rest
    } = draft;
    const { id } = await api("createTournament", { ...rest, rounds, rules, schedule: { ...schedule, timeZone } });
    sent();
    navigate(`/tournaments/${id}`);
  }

  return (
    <Page title="New tournament" narrow>
      <Panel title="The particulars">
        <Form submit="Create the tournament" action={create}>
          <Input label="Name" required {...field("name")} />
          <TextArea label="What entrants should know" {...field("description")} />
          <GamePick value={game} set={chooseGame} />
          <Select
            label="Format"
            hint={FORMATS[format].pitch}
            options={GAMES[game].formats.map((value) => ({ value, label: FORMATS[value].title }))}
            value={format}
            set={(chosen = format) => change(inFormat(chosen))}
          />
          <RuleFields key={format} game={game} format={format} {...field("rules")} />
          <div class="columns">
            <LocalTime label="Starts" hint="You can also start it early." required {...field("startsAt")} />
            <TimeZoneSelect {...field("timeZone")} />
          </div>
          <ScheduleFields format={format} {...field("schedule")} />
          <ClockFields
            usual="Three days a turn"
            late={format === "SHARED_CASE" ? "STAND_IN" : "FORFEIT"}
            {...field("clock")}
          />
          <Disclosure title="Who may enter">
            <RegistrationFields
              value={registration}
              change={(part) => change({ registration: { ...registration, ...part } })}
            />
          </Disclosure>
          <Disclosure key={game} title="Rules of the matches" open={GAMES[game].showsOptions}>
            <GameOptions game={game} {...field("options")} />
            <HouseRuleFields {...field("options")} rated={format === "SHARED_CASE" ? undefined : true} />
          </Disclosure>
        </Form>
      </Panel>
    </Page>
  );
}
