import type { Harness } from '../harness.js';
import { drive } from './drive.js';
import { packaging } from './packaging.js';
import { trials } from './trials.js';

export const kimi: Harness = {
  id: 'kimi',
  title: 'Kimi Code',
  // MOONSHOT_ is the model provider's prefix, which every client of its API uses.
  namespaces: ['KIMI_'],
  launch: {
    // A running one has the title kimi-code. The older Python program installs kimi-cli too, and the npm package renames
    // that program's kimi to kimi-legacy.
    commands: ['kimi', 'kimi-cli', 'kimi-code', 'kimi-legacy'],
    packages: ['@moonshot-ai/kimi-code'],
    folders: ['@moonshot-ai/kimi-code'],
    otherPrograms: ['postinstall.', 'search-worker.'],
  },
  packaging,
  drive,
  trials,
};
