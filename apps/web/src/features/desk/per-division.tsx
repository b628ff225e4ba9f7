import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Choice } from '../../ui/choice.js';
import { Stack } from '../../ui/layout.js';
import { useUrlParams } from '../../ui/use-url-params.js';
import { useDivisionTitle } from '../tournaments/index.js';
import { useTournament, type Division } from './context.js';

/** Shows the division that the address names, and a way to choose another. */
export function PerDivision({
  children,
}: {
  children: (division: Division) => ReactNode;
}): ReactNode {
  const words = useTranslations('tournaments');
  const divisionTitle = useDivisionTitle();
  const { divisions } = useTournament();
  const [params, setParams] = useUrlParams();
  const division = divisions[Number(params.division) - 1] ?? divisions[0];
  if (!division) return null;
  return (
    <>
      {divisions.length > 1 && (
        <Choice
          label={words('division')}
          value={String(division.number)}
          options={divisions.map(({ number, name }) => ({
            value: String(number),
            label: divisionTitle(name),
          }))}
          onChange={(number) => setParams({ division: number, round: undefined })}
        />
      )}
      <Stack key={division.number}>{children(division)}</Stack>
    </>
  );
}
