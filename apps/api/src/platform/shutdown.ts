import { Injectable } from '@nestjs/common';

/** Lets a long job stop between two batches. The sweeper has it go on after the next start. */
@Injectable()
export class Shutdown {
  begun = false;
}
