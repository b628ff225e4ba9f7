import type { PhoneSlip, SendResult, SendingReceipt } from '@istaka/contracts';
import type { UseMutationResult } from '@tanstack/react-query';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { failureOf } from '../../api/failure.js';
import { Button } from '../../ui/button.js';
import { TextField } from '../../ui/field.js';
import { Form } from '../../ui/form.js';
import { Row } from '../../ui/layout.js';
import { ErrorNotice } from '../../ui/notice.js';

interface ScoresFormProps {
  seats: PhoneSlip['seats'];
  initial: readonly number[];
  send: UseMutationResult<SendingReceipt, Error, SendResult>;
  onType: () => void;
  onCancel?: () => void;
}

export function ScoresForm({ seats, initial, send, onType, onCancel }: ScoresFormProps): ReactNode {
  const t = useTranslations('liveTables.phone');
  const confirmed = send.isError && failureOf(send.error).code === 'unlikely-score';
  const change = (): void => {
    // Other scores are queried afresh.
    if (confirmed) send.reset();
    onType();
  };
  return (
    <Form
      onSubmit={(text) =>
        send.mutate({
          scores: seats.map(({ entrant }) => Number(text(`score${entrant}`))),
          confirmed,
        })
      }
    >
      {seats.map(({ entrant, name }, at) => (
        <TextField
          key={entrant}
          label={name}
          name={`score${entrant}`}
          type="number"
          min={-9999}
          max={9999}
          required
          autoComplete="off"
          defaultValue={initial[at]}
          onChange={change}
        />
      ))}
      <ErrorNotice error={send.error} />
      <Row>
        <Button type="submit" variant="primary" busy={send.isPending}>
          {t(confirmed ? 'insist' : 'send')}
        </Button>
        {onCancel && <Button onClick={onCancel}>{t('cancel')}</Button>}
      </Row>
    </Form>
  );
}
