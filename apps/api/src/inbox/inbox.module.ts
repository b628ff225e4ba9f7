import { PeopleModule } from '../people/index.js';
import { Feature } from '../platform/index.js';
import { RatingsModule } from '../ratings/index.js';
import { GetInboxHandler } from './get-inbox.js';
import { InboxController } from './inbox.controller.js';
import { MarkInboxReadHandler } from './mark-inbox-read.js';

@Feature({
  imports: [PeopleModule, RatingsModule],
  controllers: [InboxController],
  providers: [GetInboxHandler, MarkInboxReadHandler],
})
export class InboxModule {}
