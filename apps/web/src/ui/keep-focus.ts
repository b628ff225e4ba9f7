/** On an element, a selector for what takes over when a control inside it loses the focus. */
const HEIR = 'data-focus-heir';

function canHoldFocus(element: Element): boolean {
  return element.getClientRects().length > 0 && !element.matches(':disabled');
}

function takesFocus(element: HTMLElement, options?: FocusOptions): boolean {
  if (!canHoldFocus(element)) return false;
  if (element.tabIndex < 0 && !element.hasAttribute('tabindex')) {
    element.tabIndex = -1;
    element.addEventListener('blur', () => element.removeAttribute('tabindex'), { once: true });
  }
  element.focus(options);
  return document.activeElement === element;
}

function handOn(trail: readonly HTMLElement[]): void {
  const nearest = trail.find(canHoldFocus);
  if (!nearest) return;
  const scope = nearest.closest(`[${HEIR}], dialog`);
  const selector = scope?.getAttribute(HEIR);
  const heir = selector && nearest.tabIndex < 0 && scope?.querySelector<HTMLElement>(selector);
  if (!heir || !takesFocus(heir)) takesFocus(nearest, { preventScroll: true });
}

/**
 * A browser drops the focus when its control is removed, hidden or disabled, as the button that
 * opened a dialog often is. This hands it to the nearest thing that is still there.
 */
export function keepFocus(): () => void {
  // The focused element and its ancestors. After a dialog comes what had the focus before it.
  let trail: HTMLElement[] = [];
  const follow = (event: FocusEvent): void => {
    const path = event.composedPath().filter((each) => each instanceof HTMLElement);
    const dialog = path.find((each) => each instanceof HTMLDialogElement);
    const outside = trail.filter((each) => !dialog?.contains(each));
    trail = dialog ? [...path.filter((each) => dialog.contains(each)), ...outside, ...path] : path;
    trail = [...new Set(trail)];
  };
  const observer = new MutationObserver(() => {
    const [focused] = trail;
    const isElsewhere = ![document.body, focused].includes(document.activeElement as HTMLElement);
    if (focused && !isElsewhere && !canHoldFocus(focused)) handOn(trail);
  });
  const attributeFilter = ['disabled', 'hidden', 'open'];
  observer.observe(document.body, { subtree: true, childList: true, attributeFilter });
  addEventListener('focusin', follow);
  return () => {
    observer.disconnect();
    removeEventListener('focusin', follow);
  };
}
