import { Entity } from 'typeorm';
import { Result } from './result.js';

@Entity('results')
export class ResultEntity extends Result {}
