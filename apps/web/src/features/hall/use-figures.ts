import { useFormatter } from 'next-intl';

/** Tables of three and four earn thirds and halves, of a win and of a point. */
export function useFigures(): Record<'count' | 'spread', (value: number) => string> {
  const format = useFormatter();
  const count = (value: number): string =>
    format.number(value, { maximumFractionDigits: 2, useGrouping: false });
  const spread = (value: number): string => {
    const size = count(Math.abs(value));
    return size === '0' ? size : `${value > 0 ? '+' : '−'}${size}`;
  };
  return { count, spread };
}
