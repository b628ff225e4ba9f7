import type { Messages } from 'next-intl';
import type { ReactNode } from 'react';
import { Provide } from '../../page/provide.js';
import { TournamentProvider } from './context.js';
import { Frame } from './frame.js';
import { HALL_MESSAGES } from './server-view.js';

interface Props {
  id: string;
  messages?: readonly (keyof Messages)[];
  forHall?: boolean;
  children: ReactNode;
}

export function WithTournament({ id, messages = [], forHall, children }: Props): ReactNode {
  return (
    <Provide messages={[...HALL_MESSAGES, ...messages]}>
      <TournamentProvider id={id} forHall={forHall}>
        {children}
      </TournamentProvider>
    </Provide>
  );
}

export function Framed({ children, ...props }: Props): ReactNode {
  return (
    <WithTournament {...props}>
      <Frame>{children}</Frame>
    </WithTournament>
  );
}
