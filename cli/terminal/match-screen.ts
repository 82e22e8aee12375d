import { type Api, type Match, type MatchNews, type NotebookEntry, ok } from "../../client/index.ts";
import type { Cursors } from "../../client/match-news.ts";
import { matchTopic } from "../../client/topics.ts";
import { readMatchNews } from "../../client/watch.ts";
import { CliError } from "../../infra/common/cli-error.ts";
import { attempt } from "./errors.ts";
import { type Following, follow } from "./follow.ts";
import { GAMES, pagesOf } from "./games/index.ts";
import { keyed } from "./idempotency.ts";
import type { SignedIn } from "./sign-in.ts";
import { compose } from "./ui/choose.ts";
import { columns, dim, heading, type Line, Quit, type Screen, section } from "./ui/screen.ts";
import { describeStatus, humanise, isInvited, nameAt, opponentNames, splitCommand } from "./ui/words.ts";

const COMMANDS = [
  ["NUMBER", "Leads you through that choice"],
  ["A move in words", "Makes it. You are asked before an accusation or resign"],
  ["/go", "Plays the suggestion"],
  ["/sheet, /board", "All that you have found out, and all that is printed"],
  ["/notebook, /notebook why", "What is still possible, and why the rest is not"],
  ["/log", "All that has happened"],
  ["/talk TEXT", "Says something to the table"],
  ["/notes, /notes TEXT", "Shows your private notes, or adds a line"],
  ["/join, /decline, /cancel", "Before play begins"],
  ["/review, /rematch", "After it has ended: who could have known, and another match"],
  ["/back, /quit", "The match will wait"],
];

const EVENTS_SHOWN_AT_FIRST = 12;

/** Shows a match and takes the player's moves, until they go back. */
export async function matchScreen(screen: Screen, session: SignedIn, id: string): Promise<void> {
  let opened: OpenMatch | undefined = await OpenMatch.open(screen, session, id);
  try {
    while (opened) {
      const current: OpenMatch = opened;
      const line = await screen.ask(`${current.match.game}>`, current.news);
      await attempt(screen, async () => {
        opened = await current.handleLine(line);
      });
      if (opened !== current) current.news.close();
    }
  } finally {
    opened?.news.close();
  }
}

class OpenMatch {
  readonly news: Following;
  match: Match;
  private readonly api: Api;
  private readonly params: { path: { id: string } };
  private cursors: Cursors = {};
  private shown = "";
  private readonly shownTexts = new Set<string>();

  private constructor(
    private readonly screen: Screen,
    private readonly session: SignedIn,
    first: MatchNews,
  ) {
    const { id } = first.match;
    this.api = session.api;
    this.match = first.match;
    this.params = { path: { id } };
    this.update(first, EVENTS_SHOWN_AT_FIRST);
    const read = async (): Promise<string> => this.update(await readMatchNews(this.api, id, this.cursors));
    this.news = follow(screen, session.socket, matchTopic(id), read, first.version);
  }

  static async open(screen: Screen, session: SignedIn, id: string): Promise<OpenMatch> {
    const first = await readMatchNews(session.api, id, {});
    screen.show(
      heading(`${GAMES[first.match.game].title}: ${opponentNames(first.match)}`),
      dim(`Match ${id}. Type /help for the commands.`),
    );
    return new OpenMatch(screen, session, first);
  }

  /** Returns the match that is open afterwards, or nothing to go back to the menu. */
  async handleLine(line: string): Promise<OpenMatch | undefined> {
    const [command, rest] = splitCommand(line);
    if (command === "/quit" || command === "quit") throw new Quit();
    if (command === "/back") return undefined;
    if (command === "/rematch") {
      const { id } = await ok(this.api.POST("/v1/matches/{id}/rematch", { params: this.params }));
      return OpenMatch.open(this.screen, this.session, id);
    }
    if (line === "") {
      this.shown = "";
      await this.news.refresh();
    } else if (/^\d+$/.test(line)) await this.choose(Number(line));
    else if (line.startsWith("/") || command === "help" || command === "?") await this.command(command, rest);
    else await this.move(line);
    return this;
  }

  private async command(command: string, rest: string): Promise<void> {
    const { api, params, match, screen } = this;
    switch (command) {
      case "/go":
        if (!match.prompt) throw new CliError("Nothing is wanted of you now.");
        return this.move(match.prompt.example);
      case "/sheet":
        return screen.show(...pagesOf(match).sheet);
      case "/board":
        return screen.show(...pagesOf(match).board);
      case "/notebook":
        return screen.show(...(await this.notebook(rest === "why")));
      case "/review":
        return screen.show(...section("Who could have known", await this.review()));
      case "/log":
        this.cursors = {};
        return this.news.refresh();
      case "/talk":
        await ok(api.POST("/v1/matches/{id}/talk", { params: { ...params, ...keyed() }, body: { text: rest } }));
        return this.news.refresh();
      case "/notes":
        return screen.show(...section("Your notes", ((await this.notes(rest)) || "None.").split("\n")));
      case "/join":
        await ok(api.POST("/v1/matches/{id}/join", { params, body: { salt: crypto.randomUUID() } }));
        return this.news.refresh();
      case "/decline":
        await ok(api.POST("/v1/matches/{id}/decline", { params }));
        return this.news.refresh();
      case "/cancel":
        await ok(api.POST("/v1/matches/{id}/cancel", { params }));
        return this.news.refresh();
      default: {
        const forms = match.prompt?.forms.map(({ pattern, meaning }) => [pattern, meaning]) ?? [];
        return screen.show(...section("Moves", columns(forms)), ...section("Commands", columns(COMMANDS)));
      }
    }
  }

  private async choose(number: number): Promise<void> {
    const choice = this.match.prompt?.choices[number - 1];
    if (!choice) throw new CliError(`There is no choice ${number}. Press Enter to see where you stand.`);
    const text = await compose(this.screen, choice);
    if (text) await this.move(text, choice.grave);
  }

  private async move(typed: string, grave?: boolean): Promise<void> {
    const { api, params, screen } = this;
    const { prompt } = this.match;
    const body = { prompt: prompt?.id, text: typed };
    const { text } = await ok(api.POST("/v1/matches/{id}/moves/check", { params, body }));

    const graveMoves = [
      "resign",
      ...(prompt?.choices ?? []).filter(({ grave }) => grave).map(({ template }) => template),
    ];
    grave ??= graveMoves.some((move) => splitCommand(move)[0] === splitCommand(text)[0]);
    if (grave && !/^y(es)?$/i.test(await screen.ask(`"${text}" cannot be taken back. Go on? (y/N)`)))
      return screen.show(dim("Not sent."));

    const match = await ok(api.POST("/v1/matches/{id}/moves", { params, body }));
    screen.show(dim(`Played: ${asShown(text, match)}`));
    await this.news.refresh();
  }

  /** Shows what has happened since last time, and where the player stands if that has changed. Gives the version. */
  private update({ match, events, talk, cursors, version }: MatchNews, most = Number.POSITIVE_INFINITY): string {
    this.screen.show(
      ...events.slice(-most).map(({ text }) => `· ${text.replaceAll("\n", "\n  ")}`),
      ...this.unshownTexts(match).slice(-most).flat(),
      // On one line, so that a remark cannot pass for the referee's words.
      ...talk.slice(-most).map(({ seat, text }) => `[${nameAt(match, seat)}] ${text.replaceAll("\n", " ")}`),
    );

    this.match = match;
    this.cursors = cursors;
    const lines = position(match);
    const now = JSON.stringify([lines, match.prompt?.id]);
    if (now !== this.shown) this.screen.show(...lines);
    this.shown = now;
    return version;
  }

  private unshownTexts(match: Match): Line[][] {
    const unread = pagesOf(match).showOnce?.filter((lines) => !this.shownTexts.has(JSON.stringify(lines))) ?? [];
    for (const lines of unread) this.shownTexts.add(JSON.stringify(lines));
    return unread;
  }

  private async notebook(why: boolean): Promise<Line[]> {
    const { solutions, entries } = await ok(this.api.GET("/v1/matches/{id}/notebook", { params: this.params }));
    const row = ({ id, label, reason }: NotebookEntry): string[] => [id, label, reason ?? ""];
    const shown = entries.filter(({ possible }) => possible !== why);
    return [
      ...[...new Set(shown.map(({ kind }) => kind))].flatMap((kind) =>
        section(
          `${why ? "Ruled out" : "Possible"}: ${humanise(kind)}`,
          columns(shown.filter((entry) => entry.kind === kind).map(row)),
        ),
      ),
      heading(`Solutions left: ${solutions}`),
    ];
  }

  private async review(): Promise<string[]> {
    const { seats } = await ok(this.api.GET("/v1/matches/{id}/review", { params: this.params }));
    return columns(
      seats.map(({ seat, certainInRound }) => [
        nameAt(this.match, seat),
        certainInRound === null ? "never had clues enough" : `could have been certain in round ${certainInRound}`,
      ]),
    );
  }

  private async notes(more: string): Promise<string> {
    const { api, params } = this;
    const { text } = await ok(api.GET("/v1/matches/{id}/notes", { params }));
    if (!more) return text;
    return (await ok(api.PUT("/v1/matches/{id}/notes", { params, body: { text: `${text}\n${more}`.trim() } }))).text;
  }
}

function asShown(move: string, match: Match): string {
  return GAMES[match.game].withNames?.(move, match) ?? move;
}

function position(match: Match): Line[] {
  const { prompt, outcome, rematch } = match;
  const lines = [...pagesOf(match).summary, heading(`${describeStatus(match)}.`)];
  if (isInvited(match)) return [...lines, dim("/join takes the seat.")];
  if (rematch && !rematch.accepted) lines.push(`${rematch.offeredBy.name} offers a rematch.`);
  if (outcome) return [...lines, dim(`/rematch, ${match.hasNotebook ? "/review, " : ""}/sheet or /back`)];
  if (!prompt) return lines;
  return [
    ...lines,
    prompt.text,
    ...columns(prompt.choices.map(({ label }, index) => [`  ${index + 1}`, label])),
    dim(`Type a number or a move. /go plays: ${asShown(prompt.example, match)}`),
  ];
}
