import type { ActiveMatch, News } from "../../play/active-match.ts";
import type { Event, EventData, SuspectsView } from "../../shell/schema.ts";
import { joinWords, pluralise } from "../../shell/words.ts";

const TITLES_SHOWN = 2;
const LONGEST_QUOTE = 50;
/** The board shows all that the cards did, so the news has only the latest. */
const FINDS_SHOWN = 2;

/** The cards that the viewer drew and what came of the drawing, then one line for each kind of thing a colleague did. */
export function suspectsNews({ match, name, view }: ActiveMatch<SuspectsView>, events: Event[]): News {
  const drawnBy = (drawer: number | null): string => {
    const titles = events.flatMap(({ seat, data }) =>
      data.type === "SuspectsDrewEvent" && seat === drawer ? data.title : [],
    );
    return titles.length > TITLES_SHOWN
      ? `${pluralise(titles.length, "card")}, most recently “${titles.at(-1)}”`
      : joinWords(titles);
  };
  const isStop = (card: number): boolean => view.dossier?.cards.find(({ number }) => number === card)?.kind === "STOP";
  const finds: string[] = [];
  const others = new Map<string, string>();
  for (const { seat, data, text } of events) {
    if (data.type === "SuspectsForcedEvent" && isStop(data.card)) continue;
    const isMine = seat !== null && seat === match.mySeat;
    const who = isMine ? "You" : name(seat ?? 0);
    const find = describeFind(data, who);
    const deed = data.type === "SuspectsDrewEvent" ? `drew ${drawnBy(seat)}.` : describeDeed(data);
    const key = `${data.type} ${seat}`;
    others.delete(key);
    if (find) finds.push(find);
    else if (!isMine) others.set(key, deed ? `${who} ${deed}` : text);
  }
  const own = drawnBy(match.mySeat);
  return { mine: [...(own ? [`You drew ${own}.`] : []), ...finds.slice(-FINDS_SHOWN)], others: [...others.values()] };
}

function describeFind(data: EventData, who: string): string | undefined {
  switch (data.type) {
    case "SuspectsForcedEvent":
      return `The case turned up another card: ${data.title}.`;
    case "SuspectsUnlockedEvent":
      return `The symbols unlocked a lead: ${data.title}.`;
    case "SuspectsOpenedEvent":
      return `There is a paper to read: ${data.title}.`;
    case "SuspectsRemovedEvent":
      return data.knownTitle ? `A lead has closed for good: ${data.knownTitle}.` : "A card has left the case, unseen.";
    case "SuspectsComparedEvent":
      return data.fit ? `${who} found that ${data.title} fits ${data.otherTitle}.` : undefined;
    default:
      return undefined;
  }
}

function describeDeed(data: EventData): string | undefined {
  const quoted = (words: string): string => {
    const letters = [...words];
    return `“${letters.slice(0, LONGEST_QUOTE).join("")}${letters.length > LONGEST_QUOTE ? "…" : ""}”`;
  };
  switch (data.type) {
    case "SuspectsSaidEvent":
      return `wrote ${quoted(data.text)}`;
    case "SuspectsDraftedEvent":
      return data.text ? `answered question ${data.question}: ${quoted(data.text)}` : undefined;
    case "SuspectsComparedEvent":
      return `found that ${data.title} does not fit ${data.otherTitle}.`;
    case "SuspectsOverruledEvent":
      return `changed a mark to ${data.right ? "right" : "wrong"}.`;
    case "SuspectsDisputedEvent":
      return `asked for an answer to count as ${data.right ? "right" : "wrong"}.`;
    case "SuspectsMarkKeptEvent":
      return "did not agree to change a mark.";
    default:
      return undefined;
  }
}
