import type { FloorPlan, Suggestion } from "../../games/core/letters.ts";
import { joinWords } from "../../lib/words.ts";
import type { Block, Link } from "../letter.ts";

/** Only a line to copy is indented. */
export function blockAsText(block: Block): string {
  if ("paragraph" in block) return block.paragraph;
  if ("command" in block) return choiceAsText({ moves: [block.command] });
  if ("link" in block) return linkAsText(block);
  if ("smallPrint" in block)
    return block.smallPrint.map((item) => (typeof item === "string" ? item : linkAsText(item))).join("\n");
  if ("plan" in block) return planAsText(block.plan);
  if ("card" in block) {
    const { name, lines, footer } = block.card;
    return [name, ...lines.map((line) => line.trim()), ...(footer ? [`[${footer}]`] : [])].join("\n");
  }
  const heading = block.title ? [block.title, "-".repeat(Math.min(72, block.title.length))] : [];
  if ("choices" in block) return [...heading, block.choices.map(choiceAsText).join("\n\n")].join("\n");
  if ("terms" in block) return [...heading, ...block.terms.map(({ term, text }) => `${term}: ${text}`)].join("\n");
  if ("dice" in block)
    return [...heading, block.dice.map((face, index) => `(${index + 1}) ${face}`).join(", ")].join("\n");
  if ("hand" in block) return [...heading, ...block.hand.map(({ name, text }) => `${name}: ${text}`)].join("\n");
  return [...heading, ...("lines" in block ? block.lines.map((line) => line.trim()) : columns(block.table))].join("\n");
}

/** Each door once, under the first of its two rooms. */
export function doorsAsText({ rooms, doors }: Pick<FloorPlan, "rooms" | "doors">): string {
  const names = rooms.map(({ name }) => name);
  return names
    .flatMap((name, index) => {
      const onward = names
        .slice(index + 1)
        .filter((other) => doors.some((door) => door.includes(name) && door.includes(other)));
      return onward.length > 0 ? [`${name} to ${onward.join(", ")}`] : [];
    })
    .join("; ");
}

function planAsText(plan: FloorPlan): string {
  const named = (kind: string): string[] => plan.rooms.filter((room) => room.kind === kind).map(({ name }) => name);
  const ends = `From ${joinWords(named("START"), "or")} to ${joinWords(named("SCENE"))}.`;
  return `${plan.caption} ${ends}\nDoors: ${doorsAsText(plan)}.`;
}

function linkAsText({ label, link }: Link): string {
  return `${label}: ${link}`;
}

function choiceAsText({ note, moves }: Suggestion): string {
  return [note, moves.map((move) => `    ${move}`).join("\n")].filter(Boolean).join("\n\n");
}

function columns(rows: string[][]): string[] {
  const width = (column: number): number => Math.max(...rows.map((row) => row[column]?.length ?? 0));
  return rows.map((row) =>
    row
      .map((cell, column) => cell.padEnd(width(column)))
      .join("  ")
      .trimEnd(),
  );
}
