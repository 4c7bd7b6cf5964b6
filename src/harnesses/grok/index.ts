import type { Harness } from '../harness.js';
import { drive } from './drive.js';
import { packaging } from './packaging.js';
import { trials } from './trials.js';

export const grok: Harness = {
  id: 'grok',
  title: 'Grok',
  namespaces: ['GROK_', '_GROK_', '__GROK_', 'LC_GROK_'],
  sharedNamespaces: ['XAI_'],
  launch: {
    // Its installer also links it as `agent`, which is Cursor's command too. That counts only by its folder.
    commands: ['grok'],
    packages: ['@xai-official/grok'],
    folders: ['@xai-official/grok', '.grok/bin', '.grok/downloads'],
    otherPrograms: ['grove', 'postinstall.'],
  },
  packaging,
  drive,
  trials,
};
