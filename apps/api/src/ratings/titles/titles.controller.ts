import { titlesSchema, type Titles } from '@istaka/contracts';
import { Body, Controller, Get, Put } from '@nestjs/common';
import { CommandBus, QueryBus } from '@nestjs/cqrs';
import { Me, Route, type Caller } from '../../platform/index.js';
import { ListTitles } from './list-titles.js';
import { SetTitles } from './set-titles.js';

@Controller('titles')
export class TitlesController {
  constructor(
    private readonly commands: CommandBus,
    private readonly queries: QueryBus,
  ) {}

  @Get()
  @Route('The titles and their thresholds, the highest first', {
    access: 'anyone',
    answer: titlesSchema,
  })
  list(): Promise<Titles> {
    return this.queries.execute(new ListTitles());
  }

  @Put()
  @Route('Replace all the titles', { access: ['admin'] })
  set(@Me() caller: Caller, @Body({ schema: titlesSchema }) { titles }: Titles): Promise<void> {
    return this.commands.execute(new SetTitles(caller, titles));
  }
}
