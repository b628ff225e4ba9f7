const DOUBLE_TAP_MS = 400;
const DOUBLE_TAP_PX = 20;

let last: { click: MouseEvent; acted: boolean } | null = null;

function repeats(click: MouseEvent, first: MouseEvent): boolean {
  // 0 is a key. Safari counts no taps, so there time and place must tell.
  if (click.detail !== 1) return click.detail > 1;
  return (
    matchMedia('(pointer: coarse)').matches &&
    click.timeStamp - first.timeStamp < DOUBLE_TAP_MS &&
    Math.hypot(click.clientX - first.clientX, click.clientY - first.clientY) < DOUBLE_TAP_PX
  );
}

function onClick(click: MouseEvent): void {
  if (last?.acted && repeats(click, last.click)) {
    click.preventDefault();
    click.stopPropagation();
  } else last = { click, acted: false };
}

/** Tells that the latest click started an action. */
export function noteAction(): void {
  if (last) last.acted = true;
}

/**
 * Drops the second half of a double click whose first half started an action. A quick answer may
 * by then have turned the button into its opposite, or put another under the pointer.
 */
export function dropDoubleClicks(): () => void {
  addEventListener('click', onClick, true);
  return () => removeEventListener('click', onClick, true);
}
