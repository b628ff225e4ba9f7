import { isValidElement, type ReactNode } from 'react';

/** Every character outside these is one that the pictures' fonts may lack. */
const UNDRAWABLE = /[^ -~·À-ÿĞğİıŞş–—‘’“”…−]/gu;

/** A letter of another Latin alphabet loses its accent, and any other script is left out. */
export function drawable(text: string): string {
  const plain = (letter: string): string => letter.normalize('NFKD').replace(/[^ -~]/g, '');
  const drawn = text.normalize().replace(UNDRAWABLE, plain);
  return drawn.trim() || !text.trim() ? drawn : '?';
}

type Props = { children?: ReactNode };
export type Plain = string | null | Plain[] | { type: string; props: object };

/** A drawing as data that can go to another thread: its components called, and its text drawable. */
export function plainElements(node: ReactNode): Plain {
  if (typeof node === 'string' || typeof node === 'number') return drawable(String(node));
  if (Array.isArray(node)) return node.flatMap((child) => plainElements(child) ?? []);
  if (!isValidElement<Props>(node)) return null;
  const { type, props } = node;
  if (typeof type === 'string')
    return { type, props: { ...props, children: plainElements(props.children) ?? undefined } };
  // What is left is a component without hooks, or a fragment.
  const component = type as (props: Props) => ReactNode;
  return plainElements(typeof type === 'function' ? component(props) : props.children);
}
