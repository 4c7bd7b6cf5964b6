import { namespaceOwner } from '../../harnesses/index.js';
import { Refusal } from '../../support/errors.js';
import type { Progress } from '../../support/progress.js';
import { counted, sortedUnique } from '../../support/text.js';
import type { Container } from '../../unpack/container/index.js';
import type { Extraction } from '../extraction.js';
import { findCodeLiterals } from './code-literals.js';
import { findDataLiterals } from './data-literals.js';
import { followEnvFunctions } from './env-functions.js';
import { FoundStrings } from './found-strings.js';
import { gapsOf } from './gaps.js';
import { proveThroughMethods } from './methods.js';
import { isUpperCaseName } from './names.js';
import { MachineProgram } from './program.js';
import { findSeeds, showsReading } from './seeds.js';
import { findTables } from './tables.js';
import { undelimitedTokens } from './undelimited.js';

/** Real builds have up to five. Beyond this many, and more than were found, the list would be a short one. */
const FEW_UNDELIMITED = 8;
/** Room for a path that the trace follows though the program never takes it. */
const FEW_GARBLED = 2;

function unreadable({ file }: Container, cause: string): Refusal {
  return new Refusal(
    `${file.path} ${cause}, so it is damaged, or built in a way that this version cannot read; ` +
      'fetch the build again, or update harness-env',
  );
}

/** Reads the names in a stripped Rust executable, and proves which of them it reads from the environment. */
export async function extractFromMachineCode(container: Container, progress: Progress): Promise<Extraction> {
  progress.status('Sweeping the machine code');
  const program = await MachineProgram.load(container);
  const { data, codeIndex } = program;

  progress.status(`Tracing ${counted(codeIndex.withNames.length, 'function')} with names in them`);
  const strings = new FoundStrings(data);
  findDataLiterals(data, strings);
  if (strings.names.size === 0) throw unreadable(container, 'has no pointers to strings in its data');
  const passed = findCodeLiterals(program, codeIndex.withNames, strings);

  progress.status('Following the calls that read the environment');
  const { libc, anchored } = findSeeds(program, passed);
  const accesses = followEnvFunctions(program, [...libc, ...anchored]);
  if (accesses.garbledReads > FEW_GARBLED) {
    throw container.file.damaged(`${counted(accesses.garbledReads, 'name')} that it reads are wiped or garbled`);
  }
  const unprovenMethodNames = proveThroughMethods(program, passed, accesses);

  const { read, planted, removed } = accesses.proven;
  if (!showsReading(read)) throw unreadable(container, "has no code that reads the environment as Rust's does");
  const proven = new Set([...read, ...planted, ...removed]);
  const { listedLiterals, lists, beyondReach } = findTables(strings, proven);
  const literals = sortedUnique([...strings.names, ...proven].filter(isUpperCaseName));
  const undelimited = undelimitedTokens(program, strings.starts, literals);
  if (undelimited.length > Math.max(FEW_UNDELIMITED, literals.filter(namespaceOwner).length)) {
    throw unreadable(container, `refers to ${counted(undelimited.length, 'name')} without giving their lengths`);
  }
  return {
    method: 'machine-code',
    proven: { read: sortedUnique(read), planted: sortedUnique(planted), removed: sortedUnique(removed) },
    literals,
    listedLiterals: sortedUnique(listedLiterals),
    plantings: [],
    lists,
    gaps: gapsOf({
      unresolvedReads: accesses.unresolvedReads,
      undelimited,
      partlyTraced: [...program.partlyTraced],
      beyondReach: [...beyondReach, ...unprovenMethodNames].filter((name) => !proven.has(name)),
      hasGetenv: libc.length > 0 || container.format === 'pe',
    }),
  };
}
