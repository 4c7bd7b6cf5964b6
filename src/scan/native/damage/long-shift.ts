// Where megabytes of code have moved together, their calls still fit one another. The table of functions does not.
import type { Region } from '../../../unpack/container/index.js';
import type { FunctionTable } from '../image/functions.js';
import type { PageExaminer } from './pages.js';

const SAMPLE_DISTANCE = 2 ** 16;
/** 8 MiB. Assembly code and V8's own list starts where no function ends, but they are a quarter of that at most. */
const SAMPLES_PER_SPAN = 128;
const LEAST_FITTING_SHARE = 0.4;

/** The address of the first span in which most listed functions start in the middle of other code. */
export function shiftedSpan(section: Region, functions: FunctionTable, examiner: PageExaminer): number | undefined {
  const fits: boolean[] = [];
  for (let distance = 0; distance < section.size; distance += SAMPLE_DISTANCE) {
    const range = functions.at(functions.indexAt(section.address + distance));
    fits.push(examiner.mayStartFunction(range.address));
    const span = fits.slice(-SAMPLES_PER_SPAN);
    if (span.length === SAMPLES_PER_SPAN && span.filter(Boolean).length < span.length * LEAST_FITTING_SHARE) {
      return section.address + (fits.length - span.length) * SAMPLE_DISTANCE;
    }
  }
  return undefined;
}
