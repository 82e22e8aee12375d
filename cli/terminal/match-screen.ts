import { type Api, everyItem, type Match, type NotebookEntry, ok } from "../../client/index.ts";
import { CliError } from "../../infra/common/cli-error.ts";
import { attempt, explain } from "./errors.ts";
import { GAMES, pagesOf } from "./games/index.ts";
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
export async function matchScreen(screen: Screen, api: Api, id: string): Promise<void> {
  let opened: OpenMatch | undefined = await OpenMatch.open(screen, api, id);
  while (opened) {
    const current: OpenMatch = opened;
    const line = await screen.ask(`${current.match.game}>`, () => current.poll());
    await attempt(screen, async () => {
      opened = await current.handleLine(line);
    });
  }
}

class OpenMatch {
  private readonly params: { path: { id: string } };
  private lastEvent?: string;
  private lastRemark?: string;
  private shown = "";
  private readonly shownTexts = new Set<string>();

  private constructor(
    private readonly screen: Screen,
    private readonly api: Api,
    public match: Match,
  ) {
    this.params = { path: { id: match.id } };
  }

  static async open(screen: Screen, api: Api, id: string): Promise<OpenMatch> {
    const match = await ok(api.GET("/v1/matches/{id}", { params: { path: { id } } }));
    const opened = new OpenMatch(screen, api, match);
    screen.show(
      heading(`${GAMES[match.game].title}: ${opponentNames(match)}`),
      dim(`Match ${id}. Type /help for the commands.`),
    );
    await opened.update(match, EVENTS_SHOWN_AT_FIRST);
    return opened;
  }

  /** Ignores expected failures, since the next poll may succeed and the player's next command would report them. */
  async poll(): Promise<void> {
    await this.refresh().catch(explain);
  }

  /** Returns the match that is open afterwards, or nothing to go back to the menu. */
  async handleLine(line: string): Promise<OpenMatch | undefined> {
    const [command, rest] = splitCommand(line);
    if (command === "/quit" || command === "quit") throw new Quit();
    if (command === "/back") return undefined;
    if (command === "/rematch") {
      const { id } = await ok(this.api.POST("/v1/matches/{id}/rematch", { params: this.params }));
      return OpenMatch.open(this.screen, this.api, id);
    }
    if (line === "") {
      this.shown = "";
      await this.refresh();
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
        this.lastEvent = this.lastRemark = undefined;
        return this.refresh();
      case "/talk":
        await ok(api.POST("/v1/matches/{id}/talk", { params, body: { text: rest } }));
        return this.refresh();
      case "/notes":
        return screen.show(...section("Your notes", ((await this.notes(rest)) || "None.").split("\n")));
      case "/join":
        return this.update(
          await ok(api.POST("/v1/matches/{id}/join", { params, body: { salt: crypto.randomUUID() } })),
        );
      case "/decline":
        return this.update(await ok(api.POST("/v1/matches/{id}/decline", { params })));
      case "/cancel":
        return this.update(await ok(api.POST("/v1/matches/{id}/cancel", { params })));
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
    await this.update(match);
  }

  private async refresh(): Promise<void> {
    await this.update(await ok(this.api.GET("/v1/matches/{id}", { params: this.params })));
  }

  /** Shows what has happened since last time, and where the player stands if that has changed. */
  private async update(match: Match, most = Number.POSITIVE_INFINITY): Promise<void> {
    const playing = match.mySeat !== null && !isInvited(match);
    const events = match.view ? await this.newEvents() : [];
    const remarks = playing ? await this.newRemarks(match) : [];
    this.screen.show(...events.slice(-most), ...this.unshownTexts(match).slice(-most).flat(), ...remarks.slice(-most));

    this.match = match;
    const lines = position(match);
    const now = JSON.stringify([lines, match.prompt?.id]);
    if (now !== this.shown) this.screen.show(...lines);
    this.shown = now;
  }

  private async newEvents(): Promise<string[]> {
    const page = (after?: string) =>
      ok(this.api.GET("/v1/matches/{id}/events", { params: { ...this.params, query: { after } } }));
    const lines: string[] = [];
    for await (const { id, text } of everyItem(page, this.lastEvent)) {
      lines.push(`· ${text.replaceAll("\n", "\n  ")}`);
      this.lastEvent = id;
    }
    return lines;
  }

  private unshownTexts(match: Match): Line[][] {
    const unread = pagesOf(match).showOnce?.filter((lines) => !this.shownTexts.has(JSON.stringify(lines))) ?? [];
    for (const lines of unread) this.shownTexts.add(JSON.stringify(lines));
    return unread;
  }

  private async newRemarks(match: Match): Promise<string[]> {
    const page = (after?: string) =>
      ok(this.api.GET("/v1/matches/{id}/talk", { params: { ...this.params, query: { after } } }));
    const lines: string[] = [];
    for await (const { id, seat, text } of everyItem(page, this.lastRemark)) {
      // On one line, so that a remark cannot pass for the referee's words.
      lines.push(`[${nameAt(match, seat)}] ${text.replaceAll("\n", " ")}`);
      this.lastRemark = id;
    }
    return lines;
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
  const { prompt, outcome } = match;
  const lines = [...pagesOf(match).summary, heading(`${describeStatus(match)}.`)];
  if (isInvited(match)) return [...lines, dim("/join takes the seat.")];
  if (outcome) return [...lines, dim(`/rematch, ${match.hasNotebook ? "/review, " : ""}/sheet or /back`)];
  if (!prompt) return lines;
  return [
    ...lines,
    prompt.text,
    ...columns(prompt.choices.map(({ label }, index) => [`  ${index + 1}`, label])),
    dim(`Type a number or a move. /go plays: ${asShown(prompt.example, match)}`),
  ];
}
