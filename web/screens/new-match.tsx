import type { VNode } from "preact";
import { DEFAULT_GAME, GAMES } from "../games/index.ts";
import { ClockFields } from "../setup/clock-fields.tsx";
import { GameOptions, HouseRuleFields } from "../setup/game-options.tsx";
import { GamePick } from "../setup/game-pick.tsx";
import { FRIEND, isPerson, type OpponentDraft, Opponents, opponentFor } from "../setup/opponents.tsx";
import { startMatch } from "../setup/quick-start.tsx";
import { api } from "../shell/api.ts";
import { useLoad } from "../shell/load.ts";
import type { ClockInput, Game, GameDescription, MatchOptionsInput } from "../shell/schema.ts";
import { useDraft } from "../shell/session.ts";
import { Check, fieldsOf } from "../ui/fields.tsx";
import { Form } from "../ui/form.tsx";
import { Disclosure, Loaded, Page, Panel } from "../ui/layout.tsx";

interface Setup {
  game: Game;
  guests: OpponentDraft[];
  clock?: ClockInput;
  options: MatchOptionsInput;
  /** What was entered for the other games, so that looking at another loses nothing. */
  setAside?: Partial<Record<Game, Pick<Setup, "guests" | "options">>>;
}

const INITIAL: Setup = { game: DEFAULT_GAME, guests: [FRIEND], options: {} };

export function NewMatch(): VNode {
  const games = useLoad(() => api("games"));
  return (
    <Page title="New match" narrow>
      <Loaded from={games}>{({ items }) => <NewMatchForm games={items} />}</Loaded>
    </Page>
  );
}

function NewMatchForm({ games }: { games: GameDescription[] }): VNode {
  const [setup, setSetup, sent] = useDraft("new-match", INITIAL);
  const { game, guests, clock, options } = setup;
  const described = (wanted: Game): GameDescription | undefined => games.find((each) => each.game === wanted);
  const { minSeats = 1, maxSeats = 1, hasBots = false, hasNotebook } = described(game) ?? {};
  const mayBeRated = guests.length > 0 && guests.every(isPerson);
  const field = fieldsOf(setup, setSetup);
  const option = fieldsOf(options, field("options").set);
  const hasCases = GAMES[game].formats.includes("SHARED_CASE");
  const gameOptions = <GameOptions game={game} isSolo={guests.length === 0} {...field("options")} />;

  function choose(chosen: Game): void {
    const { hasBots: takesBots, maxSeats: most = 1 } = described(chosen) ?? {};
    const kept = guests.filter((guest) => takesBots || isPerson(guest));
    const carried = { options: {}, guests: kept.length > 0 ? kept.slice(0, most - 1) : [FRIEND] };
    const setAside = { ...setup.setAside, [game]: { guests, options } };
    const earlier = setAside[chosen];
    const hadGuests = earlier?.guests.some(({ kind, contact }) => kind !== "FRIEND" || contact !== "");
    setSetup({ ...carried, ...earlier, ...(!hadGuests && { guests: carried.guests }), game: chosen, clock, setAside });
  }

  async function create(): Promise<void> {
    const terms = mayBeRated ? options : { ...options, rated: undefined };
    await startMatch({ game, clock, options: terms, opponents: await Promise.all(guests.map(opponentFor)) });
    sent();
  }

  return (
    <Panel title="The particulars">
      <Form submit="Open the case" action={create}>
        <GamePick value={game} set={choose} />
        {hasCases && gameOptions}
        <Opponents seats={{ min: minSeats, max: maxSeats }} bots={hasBots} {...field("guests")} />
        <ClockFields usual="Three days a turn, if people play" {...field("clock")} />
        {!hasCases && (
          <Disclosure key={game} title="Rules" open={GAMES[game].showsOptions}>
            {gameOptions}
          </Disclosure>
        )}
        <Disclosure title="Ratings and onlookers">
          <HouseRuleFields
            {...field("options")}
            rated={hasNotebook && mayBeRated ? false : undefined}
            hasNotebook={hasNotebook}
          />
          <Check label="List open seats in the lobby" byDefault {...option("listed")} />
        </Disclosure>
      </Form>
    </Panel>
  );
}
