import type { ActiveMatch, News } from "../../play/active-match.ts";
import type { Event, EventData, SuspectsView } from "../../shell/schema.ts";
import { joinWords, pluralise } from "../../shell/words.ts";
import { mustConfirmAgain } from "./answers.ts";

const TITLES_SHOWN = 2;
const LONGEST_QUOTE = 50;
/** The board shows all that the cards did, so the news has only the latest. */
const FINDS_SHOWN = 2;

/** The cards that the viewer drew and what came of the drawing, then one line for each kind of thing a colleague did. */
export function suspectsNews(active: ActiveMatch<SuspectsView>, events: Event[]): News {
  const { match, name, view } = active;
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
  const replacements = new Map<number, string>();
  /** What the viewer last knew the sheet to say, before this event. */
  const answerBefore = (event: Event, question: number): string => {
    const { data } =
      active.events
        .slice(0, active.events.indexOf(event))
        .findLast(
          (each) =>
            each.data.type === "SuspectsDraftedEvent" &&
            each.data.question === question &&
            (each.seat === match.mySeat || !events.includes(each)),
        ) ?? {};
    return data?.type === "SuspectsDraftedEvent" ? data.text : "";
  };
  for (const event of events) {
    const { seat, data, text } = event;
    if (data.type === "SuspectsForcedEvent" && isStop(data.card)) continue;
    const isMine = seat !== null && seat === match.mySeat;
    const who = isMine ? "You" : name(seat ?? 0);
    if (data.type === "SuspectsDraftedEvent") {
      const before = answerBefore(event, data.question);
      replacements.delete(data.question);
      // A changed answer undoes every confirmation.
      for (const key of others.keys()) if (key.startsWith("SuspectsConfirmedEvent")) others.delete(key);
      if (!isMine && before && before !== data.text) {
        const after = data.text ? quoted(data.text) : "a blank";
        replacements.set(
          data.question,
          `${who} replaced ${quoted(before)} with ${after} in question ${data.question}.`,
        );
        continue;
      }
    }
    const find = describeFind(data, who);
    const deed = data.type === "SuspectsDrewEvent" ? `drew ${drawnBy(seat)}.` : describeDeed(data);
    const key = `${data.type} ${seat}`;
    others.delete(key);
    if (find) finds.push(find);
    else if (data.type === "SuspectsDiscussionBeganEvent") others.set(key, "It is time to answer the questions.");
    else if (!isMine) others.set(key, deed ? `${who} ${deed}` : text);
  }
  const own = drawnBy(match.mySeat);
  const mine = [...(own ? [`You drew ${own}.`] : []), ...finds.slice(-FINDS_SHOWN), ...replacements.values()];
  if (replacements.size > 0 && mustConfirmAgain(active)) mine.push(`${mine.pop()} Confirm again.`);
  return { mine, latest: FINDS_SHOWN + 1, others: [...others.values()] };
}

function describeFind(data: EventData, who: string): string | undefined {
  switch (data.type) {
    case "SuspectsForcedEvent":
      return `That made the team draw another card: ${data.title}.`;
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

function quoted(words: string): string {
  const letters = [...words];
  return `“${letters.slice(0, LONGEST_QUOTE).join("")}${letters.length > LONGEST_QUOTE ? "…" : ""}”`;
}

function describeDeed(data: EventData): string | undefined {
  switch (data.type) {
    case "SuspectsSaidEvent":
      return `wrote ${quoted(data.text)}`;
    case "SuspectsDraftedEvent":
      return data.text ? `answered question ${data.question}: ${quoted(data.text)}` : undefined;
    case "SuspectsComparedEvent":
      return `found that ${data.title} does not fit ${data.otherTitle}.`;
    case "SuspectsPassedEvent":
      return "left their draws to the others.";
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
