import type { Card, Instructions, Pack } from "../packs/pack.ts";

const BRACKETS = { person: ["([", "])"], place: ["[", "]"], object: ["[/", "/]"], stop: ["{{", "}}"] } as const;

/** A pack's cards and all that joins them, as a Mermaid flowchart. It gives the case away. */
export function graphOf({ introduction, cards, symbols, documents, connections }: Pack): string {
  const symbolNode = (name: string): string => `symbol${symbols.findIndex((symbol) => symbol.name === name)}`;
  const lines = [
    'start(("Introduction"))',
    ...cards.map(cardNode),
    ...documents.map(({ letter, title }) => `document${letter}[[${label(`${letter}: ${title}`)}]]`),
    ...symbols.map(({ name, needed }) => `${symbolNode(name)}{${label(`${needed} × ${name}`)}}`),
    ...arrows("start", introduction),
    ...cards.flatMap((card) => [
      ...arrows(`card${card.number}`, card),
      ...card.removes.map((number) => `card${card.number} -. removes .-x card${number}`),
      ...card.symbols.map((name) => `card${card.number} -.-> ${symbolNode(name)}`),
    ]),
    ...documents.flatMap(({ letter, leads }) => leads.map((number) => `document${letter} --> card${number}`)),
    ...symbols.map(({ name, unlocks, forced }) => `${symbolNode(name)} ${forced ? "==>" : "-->"} card${unlocks}`),
    ...connections.map(({ cards: [one, other] }) => `card${one} -. fits .- card${other}`),
  ];
  return `flowchart LR\n${lines.map((line) => `  ${line}\n`).join("")}`;
}

function cardNode({ number, kind, title }: Card): string {
  const [before, after] = BRACKETS[kind];
  return `card${number}${before}${label(`${number}: ${title}`)}${after}`;
}

function arrows(from: string, { leads, draws, opens }: Instructions): string[] {
  return [
    ...leads.map((number) => `${from} --> card${number}`),
    ...draws.map((number) => `${from} ==> card${number}`),
    ...opens.map((letter) => `${from} -. opens .-> document${letter}`),
  ];
}

function label(text: string): string {
  return `"${text.replace(/["#&<>`\n]/g, (character) => `#${character.charCodeAt(0)};`)}"`;
}
