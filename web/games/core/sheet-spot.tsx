import type { ComponentChildren, CSSProperties, VNode } from "preact";
import { useRef } from "preact/hooks";
import type { Spot, Spots } from "./spots.ts";

interface SheetSpotProps {
  spots: Spots;
  spot: Spot;
  look: string;
  style?: CSSProperties;
  children: ComponentChildren;
}

/** It is the same element whether or not it is a button just now, so that nothing moves and the focus is kept. */
export function SheetSpot({ spots, spot, look, style, children }: SheetSpotProps): VNode {
  const target = spots.target?.(spot);
  const [isOut, isFresh] = [spots.isRuledOut?.(spot), spots.isFresh?.(spot)];
  const classes = [
    look,
    "spot",
    target && "lit",
    (target?.isFutile ?? isOut) && "futile",
    target?.picked && "picked",
    isFresh && "fresh",
    isOut && "ruled-out",
  ];
  const why = !target && spots.whyRuledOut?.(spot);
  const note = useRef<HTMLElement>(null);
  const button = target && {
    role: "button" as const,
    tabIndex: 0,
    "aria-pressed": target.picked ?? false,
    onClick: target.press,
    onKeyDown(event: KeyboardEvent): void {
      if (event.key !== "Enter" && event.key !== " ") return;
      event.preventDefault();
      target.press();
    },
  };
  return (
    <span
      data-spot={spot}
      class={classes.filter(Boolean).join(" ")}
      style={style}
      {...(why ? { onClick: () => note.current?.togglePopover() } : button)}
    >
      {children}
      {isOut && <span class="unseen">{why ? ` (ruled out: ${why})` : " (ruled out)"}</span>}
      {isFresh && <span class="unseen"> (new)</span>}
      {why && (
        <span ref={note} popover="auto" class="why">
          <strong>Ruled out:</strong> {why}.
        </span>
      )}
    </span>
  );
}

/** A box's mark: ticked, crossed, or not yet known. */
export function Tick({ known }: { known: boolean | undefined }): VNode {
  const [look, sign] = known ? ["yes", "✓"] : known === false ? ["no", "✕"] : ["unknown", ""];
  return (
    <i class={`tick ${look}`} role="img" aria-label={look}>
      {sign}
    </i>
  );
}
