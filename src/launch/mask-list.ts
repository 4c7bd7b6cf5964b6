import { maskOptions } from '../runtime/masks.js';
import { printable } from '../support/text.js';
import { type MaskFile, projectMasks, userMasks } from './mask-files.js';

/** What a file defines, without the values. */
interface ListedFile {
  scope: MaskFile['scope'];
  file: string;
  masks: { name: string; variables: string[]; keep?: string[]; drop?: string[]; shadowed: boolean }[];
}

export function listMasks(config: string | undefined): ListedFile[] {
  const user = userMasks(config);
  return [user, projectMasks()].map(({ scope, label, masks }) => ({
    scope,
    file: label,
    masks: [...masks].map(([name, mask]) => {
      const { set, keep, drop } = maskOptions({ mask }, ['mask']);
      const lists = { ...(keep.length > 0 && { keep }), ...(drop.length > 0 && { drop }) };
      return { name, variables: Object.keys(set), ...lists, shadowed: scope === 'project' && user.masks.has(name) };
    }),
  }));
}

export function masksAsText(files: readonly ListedFile[]): string {
  const lines = files.flatMap(({ scope, file, masks }) => [
    `${scope}: ${printable(file)}${masks.length === 0 ? ' (no masks)' : ''}`,
    ...masks.map(({ name, variables, keep, drop, shadowed }) => {
      const parts = [variables.join(', '), keep && `keeps ${keep.join(', ')}`, drop && `drops ${drop.join(', ')}`];
      const state = shadowed ? " (not used: the user's mask has this name)" : '';
      return `  ${name}${state}: ${printable(parts.filter(Boolean).join('; '))}`;
    }),
  ]);
  return lines.join('\n');
}
