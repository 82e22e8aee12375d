import type { VNode } from "preact";
import { type ActiveMatch, type GameScreen, isPlaying } from "../../play/active-match.ts";
import { ChoiceForm } from "../../play/choice-form.tsx";
import type { WaltonDetective, WaltonView } from "../../shell/schema.ts";
import { humanise, pluralise } from "../../shell/words.ts";
import { Form } from "../../ui/form.tsx";
import { Disclosure } from "../../ui/layout.tsx";
import { Cards, CardsSeen, handOf } from "./cards.tsx";
import { Ask, Offer, OthersInquiry, Trade } from "./exchange.tsx";
import { Ready, StandingOrders } from "./orders.tsx";
import { solutionInWords, TrackingSheet } from "./sheet.tsx";
import { Solving } from "./solving.tsx";

export function waltonScreen(active: ActiveMatch<WaltonView>): GameScreen {
  const { view } = active;
  const { board, round, rules, inquiry, detectives, screen, solution, variant, wanted } = view;
  const accused = screen?.sealed?.accusation;
  const me = detectives.find(({ seat, standing }) => seat === screen?.seat && standing === "PLAYING");
  const mayOrder = me && isPlaying(active) && variant !== "SOLO" && wanted !== "ORDERS";
  return {
    progress: `${round === 0 ? "The deal" : `Round ${round}`} · ${humanise(rules.level)}`,
    move: () => (
      <>
        {wanted !== "TRADE" && <p>{active.match.prompt?.text}</p>}
        {controls(active)}
      </>
    ),
    whileWaiting: () => (
      <>
        {inquiry && <OthersInquiry active={active} inquiry={inquiry} />}
        {accused && <p>Your sealed accusation: {solutionInWords(board, accused)}.</p>}
        {me && <Hand view={view} />}
      </>
    ),
    solution: () =>
      solution ? (
        <p>
          It was <strong>{solutionInWords(board, solution)}</strong>.
        </p>
      ) : (
        <p>The solution stays sealed while other tables have this case.</p>
      ),
    hasReview: true,
    aboutSeat: (seat) => detectives.map(aboutDetective)[seat] ?? "",
    tabs: [
      { label: "Sheet", show: () => <TrackingSheet view={view} /> },
      { label: "Cards", show: () => <CardsSeen view={view} /> },
      ...(mayOrder ? [{ label: "Orders", show: () => <Orders active={active} adjourns={me.adjourns} /> }] : []),
    ],
  };
}

function controls(active: ActiveMatch<WaltonView>): VNode | null {
  const { view } = active;
  switch (view.wanted) {
    case "ORDERS":
      return <Ready active={active} />;
    case "ASK":
      return (
        <>
          <Ask active={active} />
          <Hand view={view} />
        </>
      );
    case "OFFER":
      return <Offer active={active} />;
    case "TRADE":
      return view.inquiry && <Trade active={active} inquiry={view.inquiry} />;
    case "DRAW":
      return (
        <div class="row">
          <ChoiceForm active={active} kind="DRAW" />
          <ChoiceForm active={active} kind="PASS" quiet />
        </div>
      );
    default:
      return <Solving active={active} />;
  }
}

function Hand({ view }: { view: WaltonView }): VNode {
  return (
    <Disclosure title="Your hand" open>
      <Cards board={view.board} cards={handOf(view)} />
    </Disclosure>
  );
}

function Orders({ active, adjourns }: { active: ActiveMatch<WaltonView>; adjourns: boolean }): VNode {
  return (
    <>
      {active.view.rules.offers === "STANDING" && <StandingOrders active={active} />}
      <Disclosure title="Giving up" open={adjourns}>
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

function aboutDetective({ standing, handSize, sitsOut, adjourns }: WaltonDetective): string {
  if (standing !== "PLAYING") return humanise(standing);
  const notes = [
    pluralise(handSize, "card"),
    sitsOut && `may not accuse in round ${sitsOut}`,
    adjourns && "would adjourn",
  ];
  return notes.filter(Boolean).join(", ");
}
