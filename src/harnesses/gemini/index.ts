import type { Harness } from '../harness.js';
import { drive } from './drive.js';
import { packaging } from './packaging.js';
import { trials } from './trials.js';

export const gemini: Harness = {
  id: 'gemini',
  title: 'Gemini CLI',
  namespaces: ['GEMINI_', '_GEMINI_', 'GOOGLE_GEMINI_', 'CODE_ASSIST_'],
  launch: {
    commands: ['gemini', 'gemini-cli', 'gemini-acp'],
    packages: ['@google/gemini-cli'],
    folders: ['@google/gemini-cli'],
    otherPrograms: ['rg'],
  },
  packaging,
  drive,
  trials,
};
