import type { Page } from 'playwright-core';

interface Walk {
  controls: number;
  left: boolean;
  faults(): string[];
}

/** Runs in the page. Notes where the focus goes, and whether it can be seen there. */
function watchFocus(within: string): Walk {
  const CONTROL = 'a[href], button, input, select, textarea, summary, [tabindex]';
  const root = document.querySelector<HTMLElement>(within)!;
  const shown = [...root.querySelectorAll<HTMLElement>('*')].filter((each) =>
    each.checkVisibility(),
  );
  const controls = shown.filter((each) => each.matches(CONTROL) && !each.matches(':disabled'));
  const seen = new Map<Element, boolean>();
  const isOutlined = (element: Element | null) => {
    if (!element) return false;
    const { outlineStyle, outlineWidth, opacity } = getComputedStyle(element);
    const { width } = element.getBoundingClientRect();
    return outlineStyle !== 'none' && outlineWidth !== '0px' && opacity !== '0' && width > 1;
  };
  // Tab stops once in a set of radio buttons or tabs, and the arrows do the rest.
  const setOf = (control: Element) =>
    control.matches('[type=radio], [role=tab]')
      ? control.closest('fieldset, [role=tablist]')
      : control;
  const isPointerOnly = (element: Element) =>
    getComputedStyle(element).cursor === 'pointer' &&
    !element.parentElement!.closest(CONTROL)?.matches(':not(main)') &&
    !element.matches(CONTROL) &&
    !element.closest('label');
  const named = (fault: string) => (element: Element) =>
    `${fault}: ${element.outerHTML.slice(0, 160)}`;
  const walk = {
    controls: controls.length,
    left: false,
    faults() {
      const reached = new Set([...seen.keys()].map(setOf));
      return [
        ...controls
          .filter((each) => each.isConnected && !reached.has(setOf(each)))
          .map(named('Not reached by Tab')),
        ...[...seen.keys()].filter((each) => !seen.get(each)).map(named('No visible focus')),
        ...shown
          .filter((each) => each.isConnected && isPointerOnly(each))
          .map(named('Pointer only')),
      ];
    },
  };
  const end = root.appendChild(document.createElement('button'));
  root.addEventListener('focusin', ({ target }) => {
    if (target === end) {
      walk.left = true;
      end.remove();
    } else if (target instanceof Element && target !== root)
      seen.set(target, isOutlined(target) || isOutlined(target.closest('label')));
  });
  root.tabIndex = -1;
  root.focus();
  return walk;
}

/** Tabs through part of a page: each control must be reached and show it, and none may trap. */
export async function keyboardFaultsOf(page: Page, within = 'main'): Promise<string[]> {
  const walk = await page.evaluateHandle(watchFocus, within);
  const controls = await walk.evaluate(({ controls }) => controls);
  // A date field takes four presses.
  for (let presses = 0; presses <= 4 * controls; presses += 5) {
    await Promise.all(Array.from({ length: 5 }, () => page.keyboard.press('Tab')));
    if (!(await walk.evaluate(({ left }) => left))) continue;
    const faults = await walk.evaluate((each) => each.faults());
    // The spare presses may end on the skip link, which covers the logo while it has the focus.
    await page.evaluate('document.activeElement.blur()');
    return faults;
  }
  return [`Focus trapped: ${await page.evaluate('document.activeElement.outerHTML')}`];
}
