import type { z } from 'zod';
import { messageOf } from '../../support/errors.js';
import type {
  Entry,
  Family,
  GitBlock,
  NameSet,
  PackageSettings,
  Place,
  Profile,
  Protection,
} from '../classification.js';
import { errorAt, type Problem } from '../problem.js';
import { misfitOf } from './misfit.js';
import { storedPackage } from './package-schema.js';
import { misfitOfAgentId, storedProfile } from './profile-schema.js';
import {
  type StoredDecision,
  storedAcceptance,
  storedDecision,
  storedFile,
  storedGitBlock,
  storedProtection,
  storedSet,
  storedUndetermined,
  variableName,
} from './schema.js';
import { ownerOf, parseSource, type SourceFile, type YamlPath } from './source-file.js';

/** What one file says. */
export interface Statements {
  entries: Entry[];
  families: Family[];
  sets: NameSet[];
  gitBlocks: GitBlock[];
  profiles: (Profile & { owner: string | undefined })[];
  protections: Protection[];
  confirmed: { name: string; place: Place }[];
  overlays: Place[];
  packages: { settings: PackageSettings; place: Place }[];
  problems: Problem[];
}

const UNDETERMINED = 'What it does is not known yet.';

/** `shipped` marks the places of a file that is the tool's own. */
export function readStatements(file: string, text: string, shipped?: true): Statements {
  const said: Statements = {
    entries: [],
    families: [],
    sets: [],
    gitBlocks: [],
    profiles: [],
    protections: [],
    confirmed: [],
    overlays: [],
    packages: [],
    problems: [],
  };
  const source = parseSource(file, text);
  const placeOf = (path: YamlPath): Place => ({ ...source.placeOf(path), ...(shipped && { shipped }) });
  const owner = ownerOf(file);

  function checked<T>(schema: z.ZodType<T>, value: unknown, path: YamlPath, take: (value: T) => void): void {
    const result = schema.safeParse(value, { reportInput: true });
    if (result.success) take(result.data);
    else said.problems.push(...result.error.issues.map((issue) => schemaProblem(issue, path, source)));
  }
  function eachOf<T>(
    schema: z.ZodType<T>,
    key: string,
    items: unknown[],
    take: (value: T, path: YamlPath) => void,
  ): void {
    items.forEach((item, index) => {
      checked(schema, item, [key, index], (value) => take(value, [key, index]));
    });
  }
  function takeDecision(decision: StoredDecision, path: YamlPath): void {
    const misfit = misfitOf(decision);
    if (misfit) said.problems.push(errorAt(placeOf(path), misfit));
    const { name, names, family, matches, nearMisses, class: kind, reason, harm, link, ...conditions } = decision;
    const common = { class: kind, owner, reason: reason || undefined, harm, link, place: placeOf(path) };
    if (family) said.families.push({ ...common, prefix: family, matches, nearMisses });
    const entry = { ...common, provider: undefined, ...conditions, acceptedWith: undefined };
    if (name) said.entries.push({ ...entry, name });
    for (const [index, member] of names.entries()) {
      said.entries.push({ ...entry, name: member, group: common.place, place: placeOf([...path, 'names', index]) });
    }
  }

  const content = contentOf(source, said.problems);
  if (content === undefined) return said;
  checked(storedFile, content, [], (sections) => {
    eachOf(storedDecision, 'entries', sections.entries, takeDecision);
    eachOf(variableName, 'settings', sections.settings, (name, path) => {
      said.entries.push(plainSetting(name, owner, placeOf(path)));
    });
    eachOf(storedAcceptance, 'accepted', sections.accepted, ({ name, evidence }, path) => {
      said.entries.push({ ...plainSetting(name, owner, placeOf(path)), acceptedWith: evidence });
    });
    eachOf(storedUndetermined, 'undetermined', sections.undetermined, ({ name, names, known, reason, link }, path) => {
      for (const [index, member] of (name ? [name] : names).entries()) {
        const setting = plainSetting(member, owner, placeOf([...path, 'names', index]));
        said.entries.push({ ...setting, reason: reason || UNDETERMINED, link, undeterminedWith: known });
      }
    });
    eachOf(variableName, 'confirmed', sections.confirmed, (name, path) => {
      said.confirmed.push({ name, place: placeOf(path) });
    });
    if (sections.overlay) said.overlays.push(placeOf(['overlay']));
    eachOf(storedSet, 'sets', sections.sets, (set, path) => {
      said.sets.push({ link: undefined, ...set, owner, place: placeOf(path) });
    });
    eachOf(storedGitBlock, 'gitConfig', sections.gitConfig, (block, path) => {
      said.gitBlocks.push({ link: undefined, ...block, owner, place: placeOf(path) });
    });
    eachOf(storedProtection, 'protected', sections.protected, ({ names, agents, reason }, path) => {
      for (const [index, name] of names.entries()) {
        said.protections.push({ name, agents, reason, place: placeOf([...path, 'names', index]) });
      }
    });
    if (sections.profile !== undefined) {
      checked(storedProfile, sections.profile, ['profile'], (profile) => {
        const [misfit, place] = [misfitOfAgentId(owner), placeOf(['profile'])];
        if (misfit) said.problems.push(errorAt(place, misfit));
        else said.profiles.push({ ...profile, owner, place });
      });
    }
    if (sections.package !== undefined) {
      checked(storedPackage, sections.package, ['package'], (settings) => {
        said.packages.push({ settings, place: placeOf(['package']) });
      });
    }
  });
  return said;
}

/** Undefined for a file that is empty or no YAML. */
function contentOf({ document, placeAt }: SourceFile, problems: Problem[]): unknown {
  const [fault] = document.errors;
  try {
    if (fault) throw fault;
    return document.toJS() || undefined;
  } catch (error) {
    problems.push(errorAt(placeAt(fault?.pos[0] ?? 0), `this is not valid YAML: ${messageOf(error)}`));
    return undefined;
  }
}

function schemaProblem(issue: z.core.$ZodIssue, above: YamlPath, source: SourceFile): Problem {
  const path = [...above, ...issue.path];
  const key = String(path.findLast((step) => typeof step === 'string') ?? 'the file');
  if (issue.code === 'unrecognized_keys') {
    const [unknown = ''] = issue.keys;
    return errorAt(
      source.placeOf([...path, unknown]),
      `unknown key "${unknown}"; keys are written as in docs/formats.md`,
    );
  }
  if (issue.code !== 'invalid_type') return errorAt(source.placeOf(path), issue.message);
  const expected = { array: 'a list', object: 'keys and values' }[issue.expected as string] ?? 'text';
  return errorAt(
    source.placeOf(path),
    issue.input === undefined ? `"${key}" is missing` : `${key}: expected ${expected}`,
  );
}

function plainSetting(name: string, owner: string | undefined, place: Place): Entry {
  const unsaid = { reason: undefined, link: undefined, provider: undefined, acceptedWith: undefined };
  const lists = { beside: [], staysWith: [], values: [], defaults: [], readBy: [] };
  return { name, class: 'config', owner, place, residue: false, modeSwitch: false, ...lists, ...unsaid };
}
