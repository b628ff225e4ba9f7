import type { ReactNode } from 'react';
import { failureOf } from '../../../../api/failure.js';
import { load } from '../../../../api/server.js';
import { AdminPage, titleOf } from '../../../../features/admin/index.js';
import { ImportView, importById } from '../../../../features/imports/index.js';
import type { PageProps } from '../../../../page/props.js';
import { Provide } from '../../../../page/provide.js';

export const generateMetadata = titleOf('imports');

export default async function ImportPage({ params }: PageProps<'id'>): Promise<ReactNode> {
  const { id } = await params;
  const read = async (): Promise<void> => {
    await load(importById(id)).catch((error: unknown) => {
      // A refused file answers with its faults, which the browser asks for and shows.
      if (!failureOf(error).problems) throw error;
    });
  };
  return (
    <AdminPage section="imports" read={read}>
      <Provide
        messages={[
          'imports',
          'spreadsheetProblems',
          'games',
          'desk',
          'reassignments',
          'rulings',
          'rankings',
          'ratingRules',
        ]}
      >
        <ImportView id={id} />
      </Provide>
    </AdminPage>
  );
}
