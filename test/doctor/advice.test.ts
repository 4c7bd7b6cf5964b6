import { expect, it } from 'vitest';
import rules from '../../generated/rules.json';
import { restartsFor } from '../../src/doctor/advice.js';
import { assess } from '../../src/doctor/assess.js';
import { VECTORS } from '../conformance/vectors.js';

/** A tmux server whose global environment is that of a vector. */
function serverWith(id) {
  const { env, mustDrop } = VECTORS.sanitize.find((vector) => vector.id === id);
  const running = { pid: 10, parent: 1, uid: 0, name: 'tmux', startup: () => ({ argv: ['tmux'], env: {} }) };
  const assessment = assess(rules, running, new Map([[10, running]]), { env });
  const [{ advice }] = restartsFor({ processes: [assessment], relatives: [] });
  return { assessment, advice, mustDrop };
}

it.each(['host-cloud', 'mode-switches', 'git-block'])('clears a tmux server of all that goes in %s', (id) => {
  const { advice, mustDrop } = serverWith(id);
  expect([...advice.matchAll(/-gu (\w+)/g)].map(([, name]) => name).sort()).toEqual(mustDrop.toSorted());
});

it("counts a host's route as no marker", () => {
  expect(serverWith('host-cloud').assessment.markers).toEqual(['CLAUDE_CODE_PROVIDER_MANAGED_BY_HOST']);
});

it("advises a restart where the user's git settings would have to move", () => {
  expect(serverWith('git-block-among-own').advice).toBe(
    'Restart 10 (tmux) through "harness-env exec --agent daemon -- CMD".',
  );
});
