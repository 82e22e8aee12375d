import type { VNode } from "preact";
import { type ActiveMatch, type GameScreen, isPlaying } from "../../play/active-match.ts";
import { ChoiceForm } from "../../play/choice-form.tsx";
import type { WaltonDetective, WaltonView } from "../../shell/schema.ts";
import { humanise, pluralise } from "../../shell/words.ts";
import { Form } from "../../ui/form.tsx";
import { Disclosure } from "../../ui/layout.tsx";
import { Cards, CardsSeen, handOf } from "./cards.tsx";
import { Ask, Offer, Overheard, Trade } from "./exchange.tsx";
import { Ready, StandingOrders } from "./orders.tsx";
import { solutionInWords, TrackingSheet } from "./sheet.tsx";
import { Solving } from "./solving.tsx";

export function waltonScreen(table: ActiveMatch<WaltonView>): GameScreen {
  const { view } = table;
  const { board, round, rules, inquiry, detectives, screen, solution, variant, wanted } = view;
  const accused = screen?.sealed?.accusation;
  const me = detectives.find(({ seat, standing }) => seat === screen?.seat && standing === "PLAYING");
  const mayOrder = me && isPlaying(table) && variant !== "SOLO" && wanted !== "ORDERS";
  return {
    progress: `${round === 0 ? "The deal" : `Round ${round}`} · ${humanise(rules.level)}`,
    move: () => (
      <>
        {wanted !== "TRADE" && <p>{table.match.prompt?.text}</p>}
        {controls(table)}
      </>
    ),
    meanwhile: () => (
      <>
        {inquiry && <Overheard table={table} inquiry={inquiry} />}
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
    reviewed: true,
    aboutSeat: (seat) => detectives.map(aboutDetective)[seat] ?? "",
    tabs: [
      { label: "Sheet", show: () => <TrackingSheet view={view} /> },
      { label: "Cards", show: () => <CardsSeen view={view} /> },
      ...(mayOrder ? [{ label: "Orders", show: () => <Orders table={table} adjourns={me.adjourns} /> }] : []),
    ],
  };
}

function controls(table: ActiveMatch<WaltonView>): VNode | null {
  const { view } = table;
  switch (view.wanted) {
    case "ORDERS":
      return <Ready table={table} />;
    case "ASK":
      return (
        <>
          <Ask table={table} />
          <Hand view={view} />
        </>
      );
    case "OFFER":
      return <Offer table={table} />;
    case "TRADE":
      return view.inquiry && <Trade table={table} inquiry={view.inquiry} />;
    case "DRAW":
      return (
        <div class="row">
          <ChoiceForm table={table} kind="DRAW" />
          <ChoiceForm table={table} kind="PASS" quiet />
        </div>
      );
    default:
      return <Solving table={table} />;
  }
}

function Hand({ view }: { view: WaltonView }): VNode {
  return (
    <Disclosure title="Your hand" open>
      <Cards board={view.board} cards={handOf(view)} />
    </Disclosure>
  );
}

function Orders({ table, adjourns }: { table: ActiveMatch<WaltonView>; adjourns: boolean }): VNode {
  return (
    <>
      {table.view.rules.offers === "STANDING" && <StandingOrders table={table} />}
      <Disclosure title="Giving up" open={adjourns}>
        <p>The match ends unsolved once everyone who is still in votes to adjourn.</p>
        {adjourns ? (
          <Form submit="Take my vote back" quiet action={() => table.play({ walton: { persist: true } })} />
        ) : (
          <Form
            submit="Vote to adjourn"
            quiet
            confirm="If the others agree, the match ends with no winner."
            action={() => table.play({ walton: { adjourn: true } })}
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
