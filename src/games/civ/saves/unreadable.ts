import { Problem } from '../../../runtime/problem.ts';
import { saveFaultText } from '../locales/site/saves.ts';
import type { SaveFault } from './fault.ts';

export class UnreadableSave extends Problem {
  override name = 'UnreadableSave';
  readonly fault: SaveFault;

  constructor(fault: SaveFault) {
    super(saveFaultText('en', fault));
    this.fault = fault;
  }
}
