import type { Page } from 'playwright-core';

/** Runs in the page. Brings each control into view, and asks what lies on its middle. */
function coveredControls(): string[] {
  const root = [...document.querySelectorAll('dialog[open]')].at(-1) ?? document.body;
  const named = (element: Element | null) => element?.outerHTML.slice(0, 120);
  const controls = [...root.querySelectorAll('a[href], button, input, select, textarea, summary')]
    .map((control) => control.closest('label') ?? control)
    .filter((control) => control.checkVisibility() && !control.closest('.visually-hidden'))
    .filter((control) => getComputedStyle(control).clipPath === 'none');
  const onTopOf = (control: Element) => {
    // A link that wraps has a box for each line.
    const { left, top, width, height } = control.getClientRects()[0]!;
    return document.elementFromPoint(left + width / 2, top + height / 2);
  };
  const faults = controls.flatMap((control) => {
    if (control.contains(onTopOf(control))) return [];
    control.scrollIntoView({ block: 'center', inline: 'center' });
    const hit = onTopOf(control);
    return control.contains(hit) ? [] : `Covered: ${named(control)} by ${named(hit)}`;
  });
  scrollTo(0, 0);
  return faults;
}

/** Runs in the page. Finds text that runs out of its box, or is by itself wider than the screen. */
function spilledTexts(): string[] {
  const isBox = (style: CSSStyleDeclaration) =>
    style.borderRightWidth !== '0px' || style.backgroundColor !== 'rgba(0, 0, 0, 0)';
  const screen = document.documentElement.clientWidth;
  const spills = (text: Node): boolean => {
    const range = document.createRange();
    range.selectNode(text);
    const { right, width } = range.getBoundingClientRect();
    for (let box = text.parentElement; box && width > 0; box = box.parentElement) {
      const style = getComputedStyle(box);
      if (style.textOverflow === 'ellipsis' || style.clipPath !== 'none') return false;
      if (style.overflowX === 'auto') return width > screen;
      if (isBox(style) && right > box.getBoundingClientRect().right + 2) return true;
    }
    return right > screen;
  };
  const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  const faults = new Set<string>();
  while (texts.nextNode()) {
    const holder = texts.currentNode.parentElement!;
    if (holder.checkVisibility() && spills(texts.currentNode))
      faults.add(`Spills: ${holder.outerHTML.slice(0, 160)}`);
  }
  return [...faults];
}

/** At the page's present size: controls that a tap would miss, and text that does not fit. */
export async function layoutFaultsOf(page: Page): Promise<string[]> {
  return [...(await page.evaluate(spilledTexts)), ...(await page.evaluate(coveredControls))];
}
