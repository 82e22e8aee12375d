import type { Match, WaltonBoard, WaltonCard, WaltonSolution, WaltonView } from "../../../client/index.ts";
import { columns, dim, section } from "../ui/screen.ts";
import { humanise, nameAt } from "../ui/words.ts";
import type { Pages, TerminalGame } from "./game.ts";
import { accusation, mansion } from "./mansion.ts";

/** The events give the text of every card but these. */
const OPENING_DEAL = 6;

export const walton: TerminalGame<WaltonView> = {
  title: "The Walton Case",
  example: "weak weak level=EASY",
  pages,
  withNames,
};

/** The seats stay if two players have one name, since it would not say which is meant. */
function withNames(move: string, match: Match): string {
  const names = match.seats.map(({ seat }) => nameAt(match, seat));
  if (new Set(names).size < names.length) return move;
  return move.replace(/\b(seat|to) (\d+(?: \d+)*)/g, (_, word: string, seats: string) => {
    const named = seats.split(" ").map((seat) => names[Number(seat)]);
    return `${word === "seat" ? "with" : word} ${named.join(", ")}`;
  });
}

function pages(view: WaltonView, match: Match): Pages {
  const { board, round, deckSize, inquiry, cards, screen, solution, detectives } = view;
  const hand = cards.filter(({ number }) => screen?.hand.includes(number));
  const offers = inquiry?.offers.map(({ seat, cards, total }) => [
    `Seat ${seat}, ${nameAt(match, seat)}`,
    cards === 0 ? "passes" : `offers ${cards}, worth ${total}`,
  ]);
  return {
    summary: [
      ...(round > 0 ? [dim(`\nRound ${round}. Cards in the deck: ${deckSize}.`)] : []),
      ...section("Your hand", match.prompt ? hand.map(cardLine) : []),
      ...section(`Offers about ${inquiry?.references.join(", ")}`, columns(offers ?? [])),
      ...section("Who killed Mr. Walton", solution ? [answer(board, solution)] : []),
    ],
    showOnce: cards.map(({ number, text, proves }) => [
      ...(screen && number <= OPENING_DEAL ? [`· You were dealt card ${number}: ${text}`] : []),
      dim(`Card ${number}: ${proves}`),
    ]),
    sheet: [
      ...section(
        "The table",
        columns(
          detectives.map(({ seat, standing, handSize }) => [
            `Seat ${seat}`,
            nameAt(match, seat),
            humanise(standing),
            `holds ${handSize}`,
          ]),
        ),
      ),
      ...[...new Set(cards.map(({ family }) => family))].flatMap((family) =>
        section(
          `Cards seen: ${humanise(family)}`,
          cards.filter((card) => card.family === family).flatMap((card) => [cardLine(card), `       ${card.proves}`]),
        ),
      ),
      ...section("Your wrong accusations", screen?.failures.map((failure) => answer(board, failure)) ?? []),
    ],
    board: mansion(board, board.routes),
  };
}

function cardLine({ number, value, text, references }: WaltonCard): string {
  return `${`${number}`.padEnd(2)} ${"●".repeat(value).padEnd(3)} ${text} [${references.join(", ")}]`;
}

function answer(board: WaltonBoard, { killer, motive, weapon, accomplice, accompliceMotive }: WaltonSolution): string {
  const helper = accomplice && accompliceMotive ? `; with ${accusation(board, accomplice, accompliceMotive)}` : "";
  return accusation(board, killer, motive, weapon) + helper;
}
