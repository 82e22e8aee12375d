import type { VNode } from "preact";
import type { WaltonClue, WaltonReconstruction, WaltonSolution, WaltonView } from "../../shell/schema.ts";
import { capitalised, joinWords, pluralise } from "../../shell/words.ts";
import { CrimePicture } from "../core/accusation.tsx";
import { motiveName, suspectName } from "../core/cast.ts";
import { Portrait, WeaponDrawing } from "../core/drawings.tsx";
import { FloorPlan } from "../core/floor-plan.tsx";
import { castOf, read, shortName } from "./clues.ts";
import { layoutOf } from "./mansion.ts";

export function Reveal({ view }: { view: WaltonView }): VNode {
  const { board, solution, reconstruction } = view;
  if (!solution || !reconstruction) return <p>The solution stays sealed while other tables have this case.</p>;
  const { killer, accomplice, accompliceMotive } = solution;
  const { path, otherPaths } = reconstruction;
  const cast = castOf(board);
  const weapon = board.weapons.find(({ number }) => number === solution.weapon);
  const contents = (room: string): VNode => (
    <span class="reveal-things">
      {room === path[0] && <Portrait name={suspectName(cast, killer)} />}
      {room === weapon?.room && <WeaponDrawing name={weapon.name} type={weapon.type} />}
    </span>
  );
  return (
    <div class="walton-reveal">
      <CrimePicture cast={cast} crime={{ ...solution, suspect: killer }} />
      <FloorPlan plan={layoutOf(board)} label="The killer's path" path={path} contents={contents} />
      <div class="stack">
        {accomplice !== null && accompliceMotive !== null && (
          <p>
            <Portrait name={suspectName(cast, accomplice)} /> <strong>{suspectName(cast, accomplice)}</strong> helped,
            for “{motiveName(cast, accompliceMotive)}”.
          </p>
        )}
        <p>
          <b>The way.</b> {path.join(" → ")}, taking the {weapon?.name.toLowerCase()} from the {weapon?.room}.
          {otherPaths > 0 && ` The cards allow ${pluralise(otherPaths, "other way")} too.`}
        </p>
        <p>
          <b>Who lied.</b> {liesInWords(view, solution, reconstruction)}
        </p>
        <p>
          <b>The decoys.</b> {decoysInWords(view, reconstruction.decoys)}
        </p>
      </div>
    </div>
  );
}

/** The killer's room is left out of the lies: they did set out from it. */
function liesInWords(view: WaltonView, { killer }: WaltonSolution, { lies, path }: WaltonReconstruction): string {
  const name = shortName(view.board, killer);
  const claims = lies.flatMap((lie) => (lie.kind === "WHEREABOUTS" ? [] : `${read(view, lie).headline}.`));
  const verdict =
    claims.length > 0 ? `${claims.join(" ")} False: at midnight Mr. Walton had ${name} for company.` : "Nobody had to.";
  return `${verdict} Every room named was true: ${name} set out from the ${path[0]}.`;
}

function decoysInWords({ board }: WaltonView, decoys: WaltonClue[]): string {
  const motives = board.motives.flatMap(({ number, suspect, name }) => {
    const cards = decoys.filter(({ motive }) => motive === number).length;
    return cards > 0 ? `“${name}” (${shortName(board, suspect)}, ${pluralise(cards, "card")})` : [];
  });
  const plotters = decoys.flatMap(({ suspect }) => (suspect ? shortName(board, suspect) : []));
  return [
    motives.length > 0 && `${joinWords(motives)} moved nobody to murder.`,
    plotters.length > 0 && `${capitalised(joinWords(plotters))} conspired, but helped nobody.`,
  ]
    .filter(Boolean)
    .join(" ");
}
