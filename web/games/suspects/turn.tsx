import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { choiceOf } from "../../play/active-match.ts";
import { Hint } from "../../play/hint.tsx";
import type { SuspectsReveal, SuspectsSheet } from "../../shell/schema.ts";
import { pluralise } from "../../shell/words.ts";
import { Button, Form } from "../../ui/form.tsx";
import { submitAnswer } from "./answer-editor.tsx";
import { describeStake, maximumScore, mustConfirmAgain, POINTS, useUnsavedWords } from "./answers.ts";
import { partnersOf } from "./board.tsx";
import { type Desk, type DeskProps, STORY } from "./desk.ts";
import { cardId, type Paper } from "./papers.ts";
import { play } from "./refusals.ts";

const VERBS = { PERSON: "Question", PLACE: "Visit", OBJECT: "Examine", STOP: "Draw", PAPER: "Read" };

const FOOT_MARGIN_PX = 8;
/** Fewer unread cards than this are left to the board's own marks. */
const BEHIND_BY = 3;

/** For the action bar, while the player is wanted. */
export function Turn({ desk }: DeskProps): VNode | null {
  const { sheet, reveal } = desk.dossier;
  if (desk.needsIntroduction) return <Opening desk={desk} />;
  if (reveal) return <Review desk={desk} reveal={reveal} />;
  if (desk.lead?.status === "OPEN") return <Follow key={desk.lead.id} desk={desk} lead={desk.lead} />;
  return desk.mayDraw ? <Investigation desk={desk} /> : sheet && <Discussion desk={desk} sheet={sheet} />;
}

export function Opening({ desk }: DeskProps): VNode {
  const { page, pages, turn } = desk.introductionPaging;
  const hasMore = page < pages - 1;
  const [isFootHidden, setFootHidden] = useState(false);
  useEffect(() => {
    const look = (): void => setFootHidden((hiddenHeight() ?? 0) > 1);
    look();
    addEventListener("scroll", look);
    return () => removeEventListener("scroll", look);
  });

  /** The page is turned only once its foot has been brought out from behind the bar. */
  function readOn(): void {
    const hidden = hiddenHeight();
    if (hidden === undefined) desk.active.show("Card");
    else if (hidden > 1) scrollBy(0, hidden + FOOT_MARGIN_PX);
    else turn(page + 1);
  }

  return (
    <>
      <p>
        <strong>Read the introduction first.</strong> {pages > 1 && `This is page ${page + 1} of ${pages}.`}
      </p>
      <Button
        look="primary"
        label={hasMore ? (isFootHidden ? "Scroll down" : "Read on") : "Go to the board"}
        onClick={hasMore ? readOn : () => desk.turnTo("Board")}
      />
    </>
  );
}

/** How much of the page being read is behind the bar or below it. Undefined while another tab is open. */
function hiddenHeight(): number | undefined {
  const [text, bar] = [".reader .paged", ".action-bar"].map((each) =>
    document.querySelector(each)?.getBoundingClientRect(),
  );
  return text && bar && (text.left < bar.right ? text.bottom - bar.top : 0);
}

/** Before the questions are next answered. Undefined in the last stage, which lasts while there are leads. */
export function cardsToGo({ active, dossier }: Desk): number | undefined {
  const checkpoint = dossier.checkpoints[active.view.stage - 1];
  return checkpoint && checkpoint - dossier.counted;
}

/** The draws that the viewer may still make, if they are fewer than the team's. A forced card uses up nobody's. */
function describeShare({ active, dossier: { shares } }: Desk, toGo: number): string {
  const share = shares ? (shares.own[active.view.seat ?? 0] ?? 0) + shares.pool : toGo;
  return share < toGo ? ` You may draw ${share} of them.` : "";
}

/** For a player whose colleagues have drawn cards meanwhile. */
function CatchUp({ desk }: DeskProps): VNode | null {
  const unread = desk.unread.filter(({ card, kind }) => card && kind !== "STOP");
  const [first] = unread;
  return first && unread.length >= BEHIND_BY ? (
    <>
      <Button look="link" label={`Read the ${unread.length} unread cards first`} onClick={() => desk.read(first.id)} />.{" "}
    </>
  ) : null;
}

function Investigation({ desk }: DeskProps): VNode {
  const { active, papers } = desk;
  const toGo = cardsToGo(desk);
  const open = papers.filter(({ status }) => status === "OPEN").length;
  return (
    <>
      <InvestigationHint desk={desk} />
      <p>
        {desk.lead && `A colleague has just ${desk.lead.card ? "followed" : "closed"} that lead. `}
        <CatchUp desk={desk} />
        <strong>Tap a gold lead.</strong>{" "}
        {toGo === undefined
          ? "The final answers come when no lead is left."
          : `${pluralise(toGo, "more card")}, then you answer the questions.${describeShare(desk, toGo)}`}
      </p>
      <div class="row">
        <Button
          label={`Show ${pluralise(open, "open lead")}`}
          onClick={() => desk.turnTo("Board", { shelf: "Leads", laid: [] })}
        />
        {choiceOf(active, "PASS") && (
          <Form
            submit="Let others draw"
            quiet
            confirm="Leave the rest of your draws in this stage to the others? You still read every card, and answer."
            action={() => play(desk, { suspects: { pass: true } })}
          />
        )}
      </div>
    </>
  );
}

/** Each stops by itself once the player has done, or had time to do, what it tells of. */
function InvestigationHint({ desk }: DeskProps): VNode | null {
  const { reading, ownDraws, dossier } = desk;
  if (ownDraws === 0) {
    return (
      <Hint name="suspects:leads">
        Gold cards are leads: people to question, places to visit, things to examine. Each may open more.
      </Hint>
    );
  }
  if (reading && partnersOf(desk, reading).length > 0 && dossier.connections.length + dossier.misfits.length === 0) {
    return (
      <Hint name="suspects:strips">
        A strip on “{reading.title}” may fit another card's. To test it, tap “Lay beside another card” under its text.
      </Hint>
    );
  }
  return ownDraws > 2 ? null : (
    <Hint name="suspects:pencil">
      Tap a card on the board to read it again. The pencil on a person is your own mark: ruled out, or suspected.
    </Hint>
  );
}

function Follow({ desk, lead: { kind, title, number = 0 } }: DeskProps & { lead: Paper }): VNode {
  async function follow(): Promise<void> {
    await play(desk, { suspects: { draw: { card: number } } });
    desk.turnTo("Card", { reading: cardId(number), laid: [], shelf: desk.layout.shelf === "Leads" ? "Leads" : "All" });
  }

  return (
    <Form
      submit="Follow this lead"
      action={follow}
      beside={<Button look="quiet" label="Not now" onClick={() => desk.pickLead(undefined)} />}
    >
      <p>
        {VERBS[kind]}: <strong>{title}</strong>. This draws the card, and cannot be undone.
      </p>
    </Form>
  );
}

function Discussion({ desk, sheet }: DeskProps & { sheet: SuspectsSheet }): VNode {
  const { answers, draft, seats, readings } = sheet;
  const isFinal = desk.active.view.stage === POINTS.length;
  const unsaved = useUnsavedWords(desk).words.findIndex((words) => words !== undefined);
  const [draftSeen, setDraftSeen] = useState(draft);
  const isChanged = draft !== draftSeen && isLastDraftedByColleague(desk);
  const given = answers.filter(Boolean).length;
  const listed = answers.map((answer, index) => `${index + 1}. ${readings[index] ?? (answer || "(blank)")}`);
  const question = isFinal ? "Confirm these as final?" : "Confirm these? You can change them in the next stage.";
  const open = desk.isAtQuestions ? desk.layout.question : undefined;
  const blanks = [...answers.keys()].filter((index) => !answers[index] && index !== open);
  const next = desk.isAtQuestions ? (blanks.find((index) => index > (open ?? -1)) ?? blanks[0]) : undefined;
  const onward = !desk.isAtQuestions
    ? "See the questions"
    : open === undefined
      ? `Answer the ${given > 0 ? "next" : "first"} one`
      : "Go to the next one";

  function goOn(): void {
    setDraftSeen(draft);
    desk.turnTo("Answers", { question: next });
  }

  function saveWords(): void {
    desk.turnTo("Answers", { question: unsaved });
    requestAnimationFrame(submitAnswer);
  }

  return (
    <>
      {given === 0 && !isFinal && (
        <Hint name="suspects:discussion">
          You answer three times, and learn what was right only at the end. Guess now: early answers score most.
        </Hint>
      )}
      <p role="status">
        {mustConfirmAgain(desk.active)
          ? "An answer has changed since you confirmed, so confirm again. "
          : isChanged && "A colleague has just changed an answer. "}
        <CatchUp desk={desk} />
        <strong>{isFinal ? "Give your final answers" : "Answer the questions"}</strong>
        {` (${given} of ${answers.length} so far). `}
        {unsaved < 0 ? describeStake(desk) : `Your words for question ${unsaved + 1} are not saved.`}
      </p>
      <div class="row">
        {(unsaved >= 0 || !desk.isAtQuestions || next !== undefined) && (
          <Button
            look={(given < answers.length && open === undefined) || unsaved >= 0 ? "primary" : "quiet"}
            label={unsaved < 0 ? onward : `Save answer ${unsaved + 1}`}
            onClick={unsaved < 0 ? goOn : saveWords}
          />
        )}
        {/* The key withdraws the question if the answers that it lists change. */}
        {unsaved < 0 && (
          <Form
            key={draft}
            submit="Confirm the answers"
            quiet={given < answers.length}
            confirm={[question, ...listed, seats.length > 1 ? "They are filed once everyone has confirmed." : ""].join(
              "\n",
            )}
            action={() => play(desk, { suspects: { confirm: { draft } } })}
          />
        )}
      </div>
    </>
  );
}

function isLastDraftedByColleague({ active: { events, match } }: Desk): boolean {
  return events.findLast(({ data }) => data.type === "SuspectsDraftedEvent")?.seat !== match.mySeat;
}

function Review({ desk, reveal: { marks, disputes, results } }: DeskProps & { reveal: SuspectsReveal }): VNode {
  const { active } = desk;
  const isMine = (seats: number[]): boolean => seats.some((seat) => seat === active.view.seat);
  const asked = disputes.find(({ waitingFor }) => isMine(waitingFor));
  const pending = marks.find(({ number, verdict }) =>
    asked ? number === asked.mark : verdict === "DOUBTFUL" && !disputes.some(({ mark }) => mark === number),
  );
  const score = `${results.find(({ seats }) => isMine(seats))?.score ?? 0} of ${maximumScore(desk)} points`;
  const { solved } = desk.layout;
  const following = solved === undefined ? STORY : solved + 1;
  const hasReadAll = following === desk.dossier.questions.length;
  const next = pending && pending.question - 1 !== solved ? pending.question - 1 : hasReadAll ? STORY : following;
  const isReady = hasReadAll && !pending;
  const warning = asked
    ? `That refuses the change that ${active.name(asked.seat)} asked for.`
    : pending && "A doubtful answer scores nothing.";
  return (
    <>
      <p>
        <strong>You have {score}.</strong>{" "}
        {asked
          ? `${active.name(asked.seat)} asks to change a mark.`
          : pending
            ? "The referee could not judge an answer, and leaves it to you."
            : "Read the solution, and correct any mark that is unfair."}
      </p>
      <div class="row">
        <Button
          look={isReady ? "quiet" : "primary"}
          label={next === STORY ? "See the story" : `See question ${next + 1}`}
          onClick={() => desk.turnTo("Solution", { solved: next })}
        />
        <Form
          submit="Accept the marks"
          quiet={!isReady}
          confirm={`Accept the marks, with ${score}? ${warning ?? ""}`}
          action={() => play(desk, { suspects: { accept: true } })}
        />
      </div>
    </>
  );
}
