// Modes in which another of the vendor's packages starts the build.
import semver from 'semver';
import { type Mode, PROMPT, type Scene } from '../../drive.js';
import { packaging } from '../packaging.js';
import { launch } from './launch.js';

const SDK = '@anthropic-ai/claude-agent-sdk';

/** The SDK shares its patch number with the release that it belongs to. */
function sdkVersion(version: string): string {
  const minor = ['2.0.0', '2.1.0', '2.1.142'].filter((first) => semver.gte(version, first)).length;
  return `0.${minor}.${semver.patch(version)}`;
}

/** An app on the SDK. By default, older SDKs load none of the user's settings. */
function sdkApp({ modules, entry, version }: Scene): string {
  const options = { pathToClaudeCodeExecutable: entry, settingSources: ['user'], allowedTools: ['Bash'] };
  return `
import { createRequire } from 'node:module';
import { query } from '${SDK}';

const { claudeCodeVersion = '${version}' } = createRequire(import.meta.url)('${modules}/${SDK}/package.json');
if (claudeCodeVersion !== '${version}') throw new Error('This SDK belongs to ' + claudeCodeVersion);
const options = { ...${JSON.stringify(options)}, stderr: console.error };
for await (const message of query({ prompt: '${PROMPT}', options })) console.log(message.type);
`;
}

export const agentSdk: Mode = {
  name: 'agent-sdk',
  terminal: false,
  releases: '>=2.0.0',
  npmPackage: (version) => ({ name: SDK, version: sdkVersion(version) }),
  launch(scene) {
    const app = `${scene.modules}/app.mjs`;
    const start = launch(scene, []);
    return { ...start, starter: [scene.node, app], files: { ...start.files, [app]: sdkApp(scene) } };
  },
};

/** The wrapper for installs whose script has not run. Before there was an executable, npm's command was the build. */
export const launcher: Mode = {
  name: 'launcher',
  terminal: false,
  releases: '>=2.1.113',
  npmPackage: (version) => ({ name: packaging.mainPackage, version }),
  launch(scene) {
    const name = `${packaging.mainPackage}-${scene.platform}`;
    const folder = `${scene.modules}/${name}`;
    const start = launch(scene, ['-p', PROMPT]);
    return {
      ...start,
      starter: [scene.node, `${scene.modules}/${packaging.mainPackage}/cli-wrapper.cjs`],
      files: { ...start.files, [`${folder}/package.json`]: JSON.stringify({ name, version: scene.version }) },
      links: { [`${folder}/claude`]: scene.entry },
    };
  },
};
