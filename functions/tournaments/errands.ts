import { isDeepStrictEqual } from "node:util";
import { AT_ROUND_END, clockTerms, OR_LATER } from "../clocks/words.ts";
import { range, sure } from "../games/lists.ts";
import { listOf } from "../games/words.ts";
import { giveWay } from "../give-way.ts";
import { arrangeMatch, reportOn, rule } from "../matches/arranged.ts";
import { type News, post } from "../notices/outbox.ts";
import type { Office } from "../office.ts";
import { accountAt } from "../players/accounts.ts";
import { hasBlockedAny } from "../players/blocks.ts";
import { type Entry, type Journal, journalOf } from "../storage/journal.ts";
import { type AddressBook, nameIn, readBook } from "./address-book.ts";
import { wordingOf } from "./audit-log.ts";
import type { Act, Errand, Sitting } from "./change.ts";
import { inTurn } from "./in-turn.ts";
import { enlist } from "./involvements.ts";
import { loadTournament } from "./ledger.ts";
import { followLeaver } from "./privacy.ts";
import { handInScores } from "./result-slips.ts";
import { deadlineOfRound } from "./round-deadlines.ts";
import { findSitting, matchIdOf, tableAt } from "./sittings.ts";
import {
  accountIdOf,
  isInvitedToOrganise,
  isOver,
  type Listed,
  organiserIds,
  pathTo,
  personAt,
  type Tournament,
  termsOf,
} from "./state.ts";
import { inWords } from "./timetable.ts";
import { awardOf } from "./verdicts.ts";

/** What one errand is run with. Its key is the same however often it is run. */
interface Run {
  office: Office;
  tournament: Tournament;
  book: AddressBook;
  key: string;
}

const ITEMS_AN_ERRAND = 20;

/** An act's errands, each with what it needs to know of the act: when it was, or which of its words an organiser wrote. */
export function attributed({ errands, lines, by, at }: Act): Errand[] {
  const written = new Set(lines.flatMap(({ note }) => (note ? [note, ...note.split(/\n{2,}/)] : [])));
  return errands.map((errand) => {
    if (errand.kind === "INVITE") return { ...errand, at };
    if (errand.kind !== "TELL" || !by) return errand;
    return { ...errand, quoted: { by, paragraphs: errand.paragraphs.filter((paragraph) => written.has(paragraph)) } };
  });
}

/** Each share is an entry of its own in the journal, so no worker has much to do and each is retried alone. */
export async function sendOut(office: Office, id: string, revision: number, errands: readonly Errand[]): Promise<void> {
  const shares = errands.flatMap(<Whole extends Errand>(errand: Whole): Whole[] =>
    range(Math.ceil(errand.items.length / ITEMS_AN_ERRAND)).map((share) => ({
      ...errand,
      items: errand.items.slice(share * ITEMS_AN_ERRAND, (share + 1) * ITEMS_AN_ERRAND),
    })),
  );
  await Promise.all(
    shares.map((share, index) => errandAt(office, `errand/${id}/${revision}/${index}`).append(0, share, null)),
  );
}

export async function runErrand(office: Office, id: string, entry: Entry): Promise<undefined> {
  const [errand, tournament, book] = await Promise.all([
    errandAt(office, entry.id).actOf(entry),
    loadTournament(office, id),
    readBook(office, id),
  ]);
  // A retry must not begin while some of this try is still under way.
  const outcomes = await Promise.allSettled(tasksOf({ office, tournament, book, key: entry.id }, errand));
  for (const outcome of outcomes) if (outcome.status === "rejected") throw outcome.reason;
}

function tasksOf(run: Run, errand: Errand): Promise<unknown>[] {
  const { office, key } = run;
  switch (errand.kind) {
    case "INVITE":
      return errand.items.map((listed) => invite(run, listed, errand.by, errand.at));
    case "INVITE_ORGANISER":
      return errand.items.map((player) => inviteOrganiser(run, player, errand.by));
    case "TELL":
      return errand.items.map(async ({ to, first }) => {
        const { subject, words, paragraphs, quoted, endsEntry } = errand;
        const opening = words ? await wordingOf(office, { words }, run.tournament, run.book) : first;
        await tell(run, to, { subject, paragraphs: [...(opening ? [opening] : []), ...paragraphs], quoted, endsEntry });
      });
    case "REPORT":
      return errand.items.map((player) => write(run, player, { subject: errand.subject, paragraphs: [errand.text] }));
    case "SEAT":
      return errand.items.map((sitting) => seat(run, sitting));
    case "RULE":
      return errand.items.map(async (sitting) => rule(office, await arrange(run, sitting), key, errand.ruling));
    case "REVEAL":
      return [reveal(run, errand.items)];
    case "KEEP_PACE":
      return [keepPace(run, errand.items)];
  }
}

async function invite(begun: Run, listed: Listed, invitedBy: string, at = Infinity): Promise<void> {
  const email = begun.book[personAt(begun.tournament, listed).key]?.email;
  const followed = email && (await followLeaver(begun.office, begun.tournament.id, listed, email, at));
  const run = followed ? { ...begun, tournament: followed } : begun;
  const { office, tournament } = run;
  const { name, description, game, organisers, status, startsAt } = tournament;
  const host = organisers.find(({ id }) => id === invitedBy)?.name ?? "The organiser";
  const player = await playerAt(run, listed);
  if (!player) return;
  const hidden = await hasBlockedAny(office, player, organiserIds(tournament));
  await enlist(office, tournament, player, personAt(tournament, listed).key, hidden);
  if (hidden || personAt(tournament, listed).status !== "INVITED") return;
  const paragraphs = [
    `${host} invites you to ${name}, a tournament of ${office.shelf.game(game).title}.`,
    ...(description ? [description] : []),
    status === "REGISTRATION"
      ? `It starts on ${inWords(tournament, startsAt)}.`
      : "It has started, and you would enter late.",
    clockTerms(termsOf(tournament, 0).clock),
    `You will play only if you accept. Follow the link and sign in with this address, or call POST ${office.publicUrl}/v1/tournaments/${tournament.id}/join.`,
  ];
  await tell(run, listed, { subject: "you are invited", paragraphs, invitedBy }, player);
}

async function inviteOrganiser(run: Run, player: string, invitedBy: string): Promise<void> {
  const { office, tournament } = run;
  const { id, name, game, organisers } = tournament;
  if (!isInvitedToOrganise(tournament, player)) return;
  const senders = organiserIds(tournament);
  const hidden = await hasBlockedAny(office, player, senders);
  await enlist(office, tournament, player, undefined, hidden);
  if (hidden) return;
  const host = organisers.find((organiser) => organiser.id === invitedBy)?.name ?? "The organiser";
  const paragraphs = [
    `${host} asks you to help organise ${name}, a tournament of ${office.shelf.game(game).title}.`,
    "If you accept, you have every power of an organiser, and are named as one on its public page.",
    `Follow the link to accept or decline, or call POST ${office.publicUrl}/v1/tournaments/${id}/organiser-invitation/accept.`,
  ];
  await write(run, player, { subject: "will you help to organise it?", paragraphs, invitedBy, senders });
}

/** Nothing for someone who has been erased. */
async function playerAt({ office, tournament, book }: Run, listed: Listed): Promise<string | undefined> {
  const person = personAt(tournament, listed);
  const contact = book[person.key];
  return contact && (accountIdOf(person) ?? (await accountAt(office, sure(contact.email))).id);
}

async function tell(
  run: Run,
  listed: Listed,
  { endsEntry, ...words }: Pick<News, "subject" | "paragraphs" | "invitedBy" | "quoted"> & { endsEntry?: true },
  known?: string,
): Promise<void> {
  const { tournament } = run;
  const player = known ?? (await playerAt(run, listed));
  if (!player) return;
  // Whoever has not agreed to hear from the organiser is written to only as an invitee is.
  const { player: entrant, status } = personAt(tournament, listed);
  const hasAgreed = entrant !== undefined && status !== "INVITED";
  const invitedBy = hasAgreed ? undefined : tournament.organisers[0]?.id;
  // Whoever has a place needs the news. Someone who is out hears nothing of the acts of an organiser whom they have blocked.
  const actors = status === "ENTERED" || status === "WAITING" || endsEntry || !words.quoted ? [] : [words.quoted.by];
  const senders = hasAgreed ? actors : organiserIds(tournament);
  // Whatever comes before the start may need an answer by then.
  const deadline = tournament.status === "REGISTRATION" ? tournament.startsAt : undefined;
  const invitesTo =
    personAt(tournament, listed).status === "INVITED" && !isOver(tournament) ? tournament.id : undefined;
  await write(run, player, { invitedBy, senders, invitesTo, deadline, ...words });
}

function write(
  { office, tournament, key }: Run,
  player: string,
  words: Omit<News, "id" | "player" | "path" | "thread">,
): Promise<void> {
  const news = { ...words, subject: `${tournament.name}: ${words.subject}` };
  return post(office, { kind: "NEWS", ...news, id: key, player, path: pathTo(tournament), thread: tournament.id });
}

/** Every errand at a table begins here, so that it does not matter which of them is run first. */
async function arrange({ office, tournament, book }: Run, sitting: Sitting): Promise<string> {
  // Dealing a case takes a while, so the tables are dealt one at a time, with requests served in between.
  await inTurn(office, `dealing/${tournament.id}`, giveWay);
  const id = matchIdOf(office, tournament.id, sitting);
  const terms = termsOf(tournament, sitting.round);
  const { firstSeatOption } = office.shelf.game(terms.game, terms.rulesVersion);
  const caseKey = office.store.keys.digest("case", tournament.seed, `${sitting.serial}`).toString("hex");
  await arrangeMatch(office, {
    id,
    terms,
    players: sitting.people.map((listed) => ({
      id: sure(personAt(tournament, listed).player),
      name: nameIn(book, tournament, listed),
    })),
    options: {
      ...(firstSeatOption && { [firstSeatOption]: 0 }),
      ...(tournament.sameCase && { caseKey }),
    },
    host: { id: tournament.id, name: tournament.name },
    rated: terms.house.rated,
    round: deadlineOfRound(tournament, sitting.round),
  });
  return id;
}

async function seat(run: Run, sitting: Sitting): Promise<void> {
  const { tournament, book } = run;
  await arrange(run, sitting);
  const { table } = findSitting(tournament, sitting) ?? {};
  if (table === undefined) return;
  const { deadline } = deadlineOfRound(tournament, sitting.round) ?? {};
  const ends =
    deadline === undefined ? [] : [`The round ends on ${inWords(tournament, deadline)}${OR_LATER}. ${AT_ROUND_END}`];
  for (const listed of sitting.people) {
    const others = sitting.people.filter((other) => other !== listed).map((other) => nameIn(book, tournament, other));
    const where = `You are at table ${table + 1}${others.length > 0 ? `, with ${listOf(others)}` : ""}.`;
    await tell(run, listed, {
      subject: `round ${sitting.round + 1}`,
      paragraphs: [`${where} You will be told when it is your turn.`, ...ends],
    });
  }
}

async function reveal(run: Run, sittings: readonly Sitting[]): Promise<void> {
  const { office, tournament, key } = run;
  const reports = await Promise.all(
    sittings.map(async (sitting) => {
      const match = await arrange(run, sitting);
      // A table whose result was awarded may not have been stopped yet.
      const at = findSitting(tournament, sitting);
      const result = at && tableAt(tournament, at).result;
      if (result?.awarded) await rule(office, match, `${key}/award`, awardOf(result, sitting));
      await rule(office, match, `${key}/stop`, { kind: "ABANDON" });
      await rule(office, match, key, { kind: "REVEAL" });
      return reportOn(office, match);
    }),
  );
  if (tournament.format.kind === "SHARED_CASE") await handInScores(office, tournament.id, ...reports);
}

/** A pause and the resumption after it may be run in either order, so each looks again when it has done. */
async function keepPace(run: Run, sittings: readonly Sitting[]): Promise<void> {
  const { office, tournament } = run;
  const kind = tournament.pausedAt === undefined ? "RESUME" : "PAUSE";
  const key = office.random(8).toString("hex");
  const pace = (of: Tournament): unknown => [of.pausedAt, sittings.map(({ round }) => deadlineOfRound(of, round))];
  await Promise.all(
    sittings.map(async (sitting) =>
      rule(office, await arrange(run, sitting), key, { kind, round: deadlineOfRound(tournament, sitting.round) }),
    ),
  );
  const latest = await loadTournament(office, tournament.id);
  if (!isDeepStrictEqual(pace(latest), pace(tournament))) await keepPace({ ...run, tournament: latest }, sittings);
}

function errandAt({ store }: Office, id: string): Journal<Errand, null> {
  return journalOf(store, id);
}
