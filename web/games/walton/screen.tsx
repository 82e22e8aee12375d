import type { VNode } from "preact";
import type { GameScreen } from "../../play/active-match.ts";
import type { WaltonDetective } from "../../shell/schema.ts";
import { humanise, pluralise } from "../../shell/words.ts";
import { Form } from "../../ui/form.tsx";
import { Disclosure } from "../../ui/layout.tsx";
import { useWideScreen } from "../../ui/wide-screen.ts";
import { Cards } from "./cards.tsx";
import { solutionInWords } from "./clues.ts";
import { Ask, Draw, inquiryInWords, Offer, Trade } from "./exchange.tsx";
import { Guide } from "./guide.tsx";
import { newsOf } from "./news.tsx";
import { isInPlay, OrdersBetweenTurns, Ready, StandingOrders, takesOrders } from "./orders.tsx";
import { Reveal } from "./reveal.tsx";
import { House, Suspects, Weapons } from "./sheet.tsx";
import { Solving } from "./solving.tsx";
import { SpotlightNote } from "./spotlight.tsx";
import { type TableProps, type WaltonMatch, wantedOf, wrongGuessCost } from "./table.ts";

const SECTIONS = { House, Suspects, Weapons };
const MOVES = {
  ORDERS: Ready,
  ASK: Ask,
  OFFER: Offer,
  TRADE: Trade,
  DRAW: Draw,
  SOLVE: Solving,
  DISCARD: Solving,
  FINAL_GUESS: Solving,
};

export function useWaltonScreen(active: WaltonMatch): GameScreen {
  const { view } = active;
  const { round, rules, detectives, screen, variant } = view;
  const wanted = wantedOf(active);
  const Move = wanted && MOVES[wanted];
  const isOut = detectives[screen?.seat ?? -1]?.standing === "ELIMINATED";
  const mayOrder = isInPlay(active) && variant !== "SOLO";
  const isFirstLook = round === 1 && (variant === "SOLO" || rules.offers !== "STANDING");
  const sections = Object.entries(SECTIONS).map(([label, Contents]) => ({
    label,
    show: () => (
      <>
        <Contents active={active} />
        <SpotlightNote active={active} section={label} />
      </>
    ),
  }));
  // On a desktop the sheet fills its tab, and the cards get one of their own.
  const isWide = useWideScreen();
  const cards = { label: "Cards", show: () => <Cards active={active} /> };
  const points = Math.max(0, view.deckSize - wrongGuessCost(view) * (screen?.failures.length ?? 0));
  const score = variant === "SOLO" && view.phase !== "OVER" ? ` · ${pluralise(points, "point")} if solved now` : "";
  return {
    progress: `${round === 0 ? "The deal" : `Round ${round}`} · ${humanise(rules.level)}${score}`,
    move: () => Move && <Move active={active} />,
    whileWaiting: () => <Waiting active={active} />,
    idle: isOut ? "Your accusation was wrong, so you are out. You can watch until the case is closed." : undefined,
    news: (events) => newsOf(active, events),
    solution: () => <Reveal view={view} />,
    hasReview: true,
    aboutSeat: (seat) => detectives.map((each) => aboutDetective(each, variant === "SOLO"))[seat] ?? "",
    sheet: isWide ? sections : [cards, ...sections],
    opensAt: !screen || (wanted === "ASK" && !isFirstLook) ? "House" : "Cards",
    tabs: [
      ...(isWide ? [cards] : []),
      { label: "Guide", show: () => <Guide view={view} /> },
      ...(mayOrder
        ? [{ label: takesOrders(active) ? "Orders" : "Adjourn", show: () => <Orders active={active} /> }]
        : []),
    ],
  };
}

function Waiting({ active }: TableProps): VNode {
  const { board, screen, inquiry } = active.view;
  const accused = screen?.sealed?.accusation;
  const offered = screen?.offered?.length;
  return (
    <>
      {Boolean(inquiry?.references.length) && (
        <p>
          {inquiryInWords(active)} {offered ? `You offer ${pluralise(offered, "card")}.` : ""}
        </p>
      )}
      {accused && <p>Your sealed accusation: {solutionInWords(board, accused)}.</p>}
      {takesOrders(active) && <OrdersBetweenTurns active={active} />}
    </>
  );
}

function Orders({ active }: TableProps): VNode {
  const { detectives, screen } = active.view;
  const adjourns = detectives[screen?.seat ?? -1]?.adjourns;
  return (
    <>
      {takesOrders(active) && <StandingOrders active={active} />}
      <Disclosure title="Giving up" open={adjourns || !takesOrders(active)}>
        <p>The match ends unsolved once everyone who is still in votes to adjourn.</p>
        {adjourns ? (
          <Form submit="Take my vote back" quiet action={() => active.play({ walton: { persist: true } })} />
        ) : (
          <Form
            submit="Vote to adjourn"
            quiet
            confirm="If the others agree, the match ends with no winner."
            action={() => active.play({ walton: { adjourn: true } })}
          />
        )}
      </Disclosure>
    </>
  );
}

function aboutDetective({ standing, handSize, sitsOut, adjourns }: WaltonDetective, isSolo: boolean): string {
  if (standing !== "PLAYING") return humanise(standing);
  const notes = [
    !isSolo && pluralise(handSize, "card"),
    sitsOut && `may not accuse in round ${sitsOut}`,
    adjourns && "would adjourn",
  ];
  return notes.filter(Boolean).join(", ");
}
