import { useFormatter } from 'next-intl';

export function useTenths(): (value: number) => string {
  const format = useFormatter();
  return (value) => format.number(value, { minimumFractionDigits: 1, maximumFractionDigits: 1 });
}
