import type { VNode } from "preact";

export function MansionBanner(): VNode {
  return (
    <svg class="art banner" viewBox="0 0 360 120" aria-hidden="true">
      <circle class="gilt" cx="262" cy="38" r="26" />
      <path class="line" d="M222 30h30m-44 8h34m44 12h34M30 44h46m-30 8h52" />
      <path
        class="solid"
        d="M0 120v-5h52V98l-10 2 12-22-6 1 9-25 9 25-6-1 12 22-10-2v17h28V72l12-18h10V42h8v12h28V44l32-30 32 30v10h28V40h8v14h10l12 18v43h34V96a13 13 0 1 1 4 0v19h52v5z"
      />
      <path
        class="hollow"
        d="M102 78h10v16h-10zm22 0h10v16h-10zm102 0h10v16h-10zm22 0h10v16h-10zm-90-22h10v16h-10zm14 59V94a8 8 0 0 1 16 0v21zm8-82a5 5 0 1 0 .1 0"
      />
      <path class="blood" d="M192 56h10v16h-10z" />
    </svg>
  );
}

export function Dice(): VNode {
  return (
    <svg class="art" viewBox="0 0 64 64" aria-hidden="true">
      <circle class="gilt" cx="32" cy="32" r="30" />
      <g transform="rotate(-14 22 28)">
        <rect class="card" x="9" y="15" width="26" height="26" rx="4" />
        <path class="pips" d="M16 22h0m6 6h0m6 6h0" />
      </g>
      <g transform="rotate(12 42 40)">
        <rect class="card" x="30" y="27" width="24" height="24" rx="4" />
        <circle class="blood" cx="42" cy="39" r="4" />
      </g>
    </svg>
  );
}

export function Fan(): VNode {
  return (
    <svg class="art" viewBox="0 0 64 64" aria-hidden="true">
      <circle class="gilt" cx="32" cy="32" r="30" />
      {[-24, 24, 0].map((angle) => (
        <rect
          key={angle}
          class="card"
          x="21"
          y="13"
          width="22"
          height="34"
          rx="2"
          transform={`rotate(${angle} 32 56)`}
        />
      ))}
      <path class="blood" d="M32 21a5 5 0 0 0-2.5 9.3L27 40h10l-2.5-9.7A5 5 0 0 0 32 21" />
    </svg>
  );
}

export function Lens(): VNode {
  return (
    <svg class="art" viewBox="0 0 64 64" aria-hidden="true">
      <circle class="gilt" cx="32" cy="32" r="30" />
      <path class="pips" d="m39 39 12 12" />
      <circle class="card" cx="28" cy="28" r="16" />
      <path class="print" d="M19 31v-3a9 9 0 0 1 18 0v4m-14 4v-8a5 5 0 0 1 10 0v8m-5-8v11" />
    </svg>
  );
}
