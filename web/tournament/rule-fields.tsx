import type { VNode } from "preact";
import { GAMES } from "../games/index.ts";
import { useCases } from "../games/shared/options.tsx";
import type { Game, Tiebreak, TournamentFormat, TournamentRulesInput } from "../shell/schema.ts";
import { type Bound, Check, Count, MultiSelect } from "../ui/fields.tsx";
import { FORMATS, TIEBREAKS } from "./formats.ts";

export type Rules = TournamentRulesInput & { rounds?: number };

const USUAL_ROUNDS: Partial<Record<TournamentFormat, string>> = { SWISS: "Enough to find one winner", TABLES: "3" };

const TIEBREAK_ORDER: Tiebreak[] = ["BUCHHOLZ_CUT_1", "BUCHHOLZ", "SONNEBORN_BERGER", "HEAD_TO_HEAD"];

/** The finer points of one format. Whatever is left alone is the server's default. */
export function RuleFields(props: Bound<Rules> & { game: Game; format: TournamentFormat }): VNode {
  const { game, format, value, set } = props;
  const bound = <Name extends keyof Rules>(name: Name): Bound<Rules[Name]> => ({
    value: value[name],
    set: (chosen) => set({ ...value, [name]: chosen }),
  });
  const list = <Item,>(name: "tiebreaks" | "packs", items: Item[] = []): Bound<Item[]> => ({
    value: items,
    set: (chosen) => set({ ...value, [name]: chosen.length > 0 ? chosen : undefined }),
  });
  const fields: Record<keyof Rules, VNode | false | undefined> = {
    rounds: <Count label="Rounds" placeholder={USUAL_ROUNDS[format] ?? "1"} {...bound("rounds")} />,
    divisions: <Count label="Divisions" hint="The field is split by seed." placeholder="1" {...bound("divisions")} />,
    groups: <Count label="Groups" placeholder="2" {...bound("groups")} />,
    advancing: <Count label="How many go on from each" placeholder="2" {...bound("advancing")} />,
    tableSize: <Count label="Players at a table" placeholder="4" {...bound("tableSize")} />,
    double: <Check label="All meet twice" {...bound("double")} value={value.double ?? false} />,
    reset: (
      <Check
        label="Replay the final if it was its loser's first defeat"
        {...bound("reset")}
        value={value.reset ?? true}
      />
    ),
    sameCase: GAMES[game].sharesCases && (
      <Check label="The same case at every table" {...bound("sameCase")} value={value.sameCase ?? false} />
    ),
    tiebreaks: (
      <MultiSelect
        label="Tie-breaks in order, if not the usual"
        options={TIEBREAK_ORDER.map((each) => ({ value: each, label: TIEBREAKS[each] }))}
        {...list("tiebreaks", value.tiebreaks)}
      />
    ),
    packs: <Cases {...list("packs", value.packs)} />,
  };
  return <>{FORMATS[format].takes.map((name) => fields[name])}</>;
}

function Cases(bound: Bound<string[]>): VNode {
  return <MultiSelect label="For several rounds, a case for each" options={useCases().options} {...bound} />;
}
