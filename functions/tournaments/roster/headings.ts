import { wordsOf } from "../../lib/words.ts";

type Meaning = "email" | "name" | "firstName" | "lastName" | "seed";

/** Which column, from 0, holds what. */
export type Columns = Partial<Record<Meaning, number>>;

/** Tried on a heading's letters alone. Where two columns could mean the same, the earlier pattern wins. */
const SPELLINGS: [Meaning, RegExp][] = [
  ["email", /^(your|player|entrant|participant|member|contact|primary)?s?e?mail(add?r?ess?e?s?|addr|adres|id|s|1)?$/],
  ["email", /^(courriel|correo(electronico)?|adresse(e?mail|courriel|electronique)|epost|indirizzoemail)$/],
  ["firstName", /^((first|given|christian|fore|f)names?|first|vorname|prenom|voornaam)$/],
  ["lastName", /^((last|family|sur|l)names?|last|nachname|familienname|nomdefamille|apellidos?|achternaam|cognome)$/],
  ["name", /^(your|full|display|player|entrant|participant|member|contact)?s?names?$/],
  ["name", /^(nom(complet)?|nombre(completo)?|nome|naam|namn|navn|vollstandigername)$/],
  ["name", /^(player|entrant|participant|member|competitor|person|spieler(in)?|teilnehmer(in)?|joueur|jugador)s?$/],
  ["name", /^(nickname|nick|username|handle|alias|team(name)?)$/],
  ["seed", /^(seed(s|ing|no|number|rank)?|setzplatz|setzliste|tetedeserie)$/],
];

const HEADED_COLUMNS = 1000;
/** Far more than any of the spellings needs. */
const HEADING_CHARACTERS = 200;

export function columnsNamedBy(cells: readonly string[]): Columns {
  const headings = cells.slice(0, HEADED_COLUMNS).map(lettersOf);
  const columns: Columns = {};
  for (const [meaning, spelling] of SPELLINGS) {
    const column = headings.findIndex((heading) => spelling.test(heading));
    if (column >= 0) columns[meaning] ??= column;
  }
  return columns;
}

function lettersOf(cell: string): string {
  const heading = cell.replace(/\([^()]*\)/g, "");
  return cell.includes("@") || heading.length > HEADING_CHARACTERS ? "" : wordsOf(heading).join("");
}
