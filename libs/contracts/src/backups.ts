import { z } from 'zod';
import { listOf, textSchema, timeSchema } from './fields.js';

export const backupStatusSchema = z.object({
  /** The installation's own folder of backups, where it has one. */
  folder: z.string().nullable(),
  /** A further folder that each backup is copied to, such as a USB stick. */
  secondFolder: z.string().nullable(),
  last: z
    .object({
      time: timeSchema,
      files: listOf(z.object({ path: z.string(), error: z.string().nullable() })),
    })
    .nullable(),
});
export type BackupStatus = z.infer<typeof backupStatusSchema>;

export const backupFolderSchema = z.object({ secondFolder: textSchema(500).nullable() });
export type BackupFolder = z.infer<typeof backupFolderSchema>;
