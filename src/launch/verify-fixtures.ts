import { z } from 'zod';
import { requireKnown } from '../runtime/options.js';
import { Refusal } from '../support/errors.js';
import type { Root } from '../support/root.js';
import { GENERATED } from '../table/generated-files.js';
import { readGenerated } from './generated-file.js';

export interface AgentFixtures {
  agent: string;
  mustDrop: string[];
  mustSurvive: string[];
}

const namesByAgent = z.record(z.string(), z.array(z.string()));
const storedFixtures = z.object({ MUST_DROP: namesByAgent, MUST_SURVIVE: namesByAgent });

export function loadFixtures(root: Root, agent: string): AgentFixtures {
  const { MUST_DROP, MUST_SURVIVE } = readGenerated(root, GENERATED.fixtures, 'fixtures', storedFixtures.parse);
  requireKnown('agent', agent, Object.keys(MUST_DROP));
  const [mustDrop = [], mustSurvive = []] = [MUST_DROP[agent], MUST_SURVIVE[agent]];
  if (mustDrop.length + mustSurvive.length === 0) {
    throw new Refusal(
      `${root.folder} has no fixtures for ${agent}, so any sanitizer would pass; classify some, and generate`,
    );
  }
  return { agent, mustDrop, mustSurvive };
}
