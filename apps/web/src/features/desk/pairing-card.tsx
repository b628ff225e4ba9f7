import type { DraftRound } from '@istaka/contracts';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Button } from '../../ui/button.js';
import { Form } from '../../ui/form.js';
import { Card, Row } from '../../ui/layout.js';
import { useDeskAction, useTournament, type Division } from './context.js';
import { DeskError } from './desk-error.js';
import { Draft } from './draft.js';

interface PairingCardProps {
  readonly division: Division;
  readonly title: string;
  readonly intro: ReactNode;
  readonly request: (text: (name: string) => string) => DraftRound;
  /** The form's fields. */
  readonly children: ReactNode;
}

/** The form that pairs a division's next round, with the draft below it. */
export function PairingCard({
  division,
  title,
  intro,
  request,
  children,
}: PairingCardProps): ReactNode {
  const t = useTranslations('desk.pairing');
  const { id } = useTournament();
  const path = { id, division: division.number, round: division.rounds.length + 1 };
  const pair = useDeskAction((api, body: DraftRound) =>
    api.post('/tournaments/{id}/divisions/{division}/rounds/{round}/draft', { path, body }),
  );
  return (
    <>
      <Card title={title}>
        {intro}
        <Form onSubmit={(text) => pair.mutate(request(text))}>
          {children}
          <DeskError error={pair.error} />
          <Row>
            <Button
              type="submit"
              variant={division.hasDraft ? 'secondary' : 'primary'}
              busy={pair.isPending}
            >
              {t(division.hasDraft ? 'pairAgain' : 'pair')}
            </Button>
          </Row>
        </Form>
      </Card>
      {division.hasDraft && <Draft path={path} />}
    </>
  );
}
