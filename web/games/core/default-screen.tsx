import type { ActiveMatch, GameScreen } from "../../play/active-match.ts";
import { ChoiceForm } from "../../play/choice-form.tsx";
import { WrittenMove } from "../../play/written-move.tsx";
import type { View } from "../../shell/schema.ts";

/** For a game with no screen of its own. */
export function defaultScreen(active: ActiveMatch<View>): GameScreen {
  const { prompt } = active.match;
  const { game: _, ...fields } = active.view;
  const choices = (prompt?.choices ?? []).filter(({ slots }) =>
    slots.every(({ min, max, options }) => min === 1 && max === 1 && options.length > 0),
  );
  const showFields = () => (
    <ul>
      {Object.entries(fields).map(([name, value]) => (
        <li key={name}>
          <strong>{name}</strong>: {JSON.stringify(value)}
        </li>
      ))}
    </ul>
  );
  return {
    progress: "",
    move: () => (
      <>
        <p>{prompt?.text}</p>
        {choices.map(({ kind, grave }) => (
          <ChoiceForm
            key={kind}
            active={active}
            kind={kind}
            confirm={grave ? "This cannot be taken back." : undefined}
          />
        ))}
        {choices.length === 0 && <WrittenMove active={active} />}
      </>
    ),
    solution: () => null,
    sheet: [{ label: "Position", show: showFields }],
    tabs: [],
    hasReview: active.match.hasNotebook,
  };
}
