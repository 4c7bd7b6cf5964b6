import { join } from 'node:path';
import { portableLine, staticPrefix, TERMINAL_LINE_BYTES } from '../launch/pane-line.js';
import type { RulesInUse } from '../launch/rules-in-use.js';
import { matcherOf } from '../runtime/overrides.js';
import type { Policy, RuleTable } from '../runtime/table.js';
import { Refusal } from '../support/errors.js';
import { GENERATED } from '../table/generated-files.js';
import { staticNames } from '../table/static-names.js';
import type { ExecRequest } from './exec-arguments.js';
import { print, progress } from './terminal.js';

interface Choice extends RulesInUse<RuleTable> {
  agent: string;
  policies: readonly Policy[];
  keep: readonly string[];
  drop: readonly string[];
}

/** `exec --print-static` and `exec --print-line`. */
export function printLaunch({ options, command }: ExecRequest, choice: Choice): void {
  const { rules, trusted, shipped = rules, agent, policies, keep, drop } = choice;
  if (options.printStatic && options.printLine) throw new Refusal('give --print-static or --print-line, not both');
  const unfit = (['set', 'mask', 'config', 'explain'] as const).find((option) => options[option] !== undefined);
  if (unfit) throw new Refusal(`--${unfit} needs a real run: a printed line holds names only`);
  const isKept = matcherOf(keep);
  const namesOf = (table: RuleTable): string[] =>
    [...new Set([...staticNames(table, agent, policies), ...drop.filter((item) => !item.endsWith('*'))])].filter(
      (name) => !isKept(name),
    );
  const names = namesOf(rules);
  if (options.printStatic) {
    if (drop.some((item) => item.endsWith('*'))) {
      throw new Refusal('a static prefix holds whole names only; for a prefix in --drop, use --print-line');
    }
    for (const policy of policies.filter((chosen) => chosen !== 'strict')) {
      progress.note(`harness-env: a static prefix lacks the conditional rules of "${policy}"; --print-line has them`);
    }
    print(staticPrefix(names));
    return;
  }
  // The filter knows the trusted rules alone.
  const trustedNames = namesOf(shipped);
  const isTrusted = new Set(trustedNames);
  const line = portableLine({
    command,
    agent,
    agentGiven: options.agent !== undefined,
    policies,
    keep,
    drop,
    names: trustedNames,
    addedNames: names.filter((name) => !isTrusted.has(name)),
    filterPath: join(trusted.generated, GENERATED.filter),
  });
  if (Buffer.byteLength(line) > TERMINAL_LINE_BYTES) {
    progress.note(
      `harness-env: a shell with no line editor, such as dash, takes only ${TERMINAL_LINE_BYTES} typed bytes; this line has more`,
    );
  }
  print(line);
}
